package dev.countout.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.Judging;
import dev.countout.judge.Samples;
import dev.countout.judge.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the time limit applies to processor time. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class TimeIT {
  @TempDir Path folder;
  private Judging judging;

  @BeforeEach
  void prepare() {
    Tools.require("gcc");
    judging = new Judging(folder).inputs("7 3").verdictOnly();
  }

  @Test
  void theTimeOfChildProcessesIsAddedUp() {
    String children =
        "for (int i = 0; i < 8; i++) if (!fork()) { while (clock() < CLOCKS_PER_SEC / 10); _exit(0); } while (wait(0) > 0);";
    String code =
        "#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>\n" + Samples.cWith(children);

    assertThat(judging.timeLimit(0.5).source("a.c", code)).startsWith("TLE ");
  }

  @Test
  void anEndlessLoopIsStopped() {
    assertThat(
            judging.timeLimit(0.1).source("a.c", Samples.cWith("for (volatile int on = 1; on;);")))
        .startsWith("TLE ")
        .contains("of processor time");
  }

  @Test
  void sleepingDoesNotCountAsProcessorTimeButHasItsOwnLimit() {
    assertThat(judging.timeLimit(1).command("sh", "-c", "sleep 1.1; echo 4")).startsWith("AC ");
    assertThat(judging.timeLimit(0.1).command("sleep", "9"))
        .startsWith("TLE ")
        .contains("sleeping or waiting");
  }

  @Test
  void waitingForABusyCoreIsNotATimeout() throws IOException {
    Tools.require("gcc");
    Tools.require("taskset");
    // The program needs 0.1 s. Beside seven busy processes on one core, that takes over 3 x 0.15 s.
    judging.write(
        "a.c",
        "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 10); puts(\"4\"); }");
    Program.runTool(List.of("gcc", "-o", folder + "/a", folder + "/a.c"), 60, Run::printed);
    List<Process> busy = new ArrayList<>();
    try {
      for (int i = 0; i < 7; i++) {
        busy.add(
            new ProcessBuilder(
                    "timeout", "60", "taskset", "-c", "0", "sh", "-c", "while :; do :; done")
                .start());
      }
      assertThat(judging.timeLimit(0.15).command("taskset", "-c", "0", folder + "/a"))
          .startsWith("AC ");
    } finally {
      busy.forEach(Process::destroy);
    }
  }
}
