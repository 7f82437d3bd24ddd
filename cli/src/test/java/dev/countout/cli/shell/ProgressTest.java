package dev.countout.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void theBarEstimatesTheTimeLeft() {
    assertThat(Progress.line("solving", 0.25, 10))
        .isEqualTo("solving [######..................] 25%, 30 s left");
    assertThat(Progress.line("timing", 0.5, 600)).endsWith("50%, 10 min left");
  }

  @Test
  void withNothingDoneItShowsTheTimeSpent() {
    assertThat(Progress.line("searching", 0, 2))
        .isEqualTo("searching [..........#.............] 2 s");
  }

  @Test
  void runningOutOfMemoryStopsTheBarWithNoStackTrace() throws InterruptedException {
    CompletableFuture<Thread> painter = new CompletableFuture<>();
    List<Throwable> uncaught = new ArrayList<>();
    OutputStream outOfMemory =
        new OutputStream() {
          @Override
          public void write(int b) {
            Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> uncaught.add(e));
            painter.complete(Thread.currentThread());
            throw new OutOfMemoryError();
          }
        };
    Shell shell =
        Shell.of(InputStream.nullInputStream(), OutputStream.nullOutputStream(), outOfMemory);
    shell.progress().force(true);
    shell.begin("solving", 1);
    painter.join().join();
    assertThat(uncaught).isEmpty();
  }
}
