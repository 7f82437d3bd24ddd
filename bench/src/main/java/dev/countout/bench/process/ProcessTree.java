package dev.countout.bench.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Starts processes one after another, and kills each with all that it has started.
 *
 * <p>A child whose parent has gone is nobody's descendant. So every process inherits a mark in its
 * environment, by which it can be found wherever the system has {@code /proc}.
 */
final class ProcessTree {
  private static final String MARK_VARIABLE = "COUNTOUT_JUDGE";

  /** Killing is repeated, since a process may fork while its family is being listed. */
  private static final int MAX_ROUNDS = 50;

  private final String mark = UUID.randomUUID().toString();
  private Process root;
  private final CountDownLatch open = new CountDownLatch(1);

  synchronized Process start(ProcessBuilder builder) throws IOException {
    if (open.getCount() == 0) {
      throw stopping();
    }

    builder.environment().put(MARK_VARIABLE, mark);
    root = builder.start();
    return root;
  }

  /** Ends this process's work in silence, if the tree has been closed or is within so long. */
  void requireOpen(long millis) throws InterruptedException {
    if (open.await(millis, TimeUnit.MILLISECONDS)) {
      throw stopping();
    }
  }

  private static Failure stopping() {
    return new Failure(Exit.BROKEN, "");
  }

  /** Kills what is running, and starts no more. */
  synchronized void close() {
    open.countDown();
    kill();
  }

  synchronized void kill() {
    for (int round = 0; root != null && round < MAX_ROUNDS; round++) {
      Stream<ProcessHandle> family =
          root.isAlive()
              ? Stream.concat(Stream.of(root.toHandle()), root.descendants())
              : Stream.empty();
      List<ProcessHandle> found =
          Stream.concat(family, ProcessHandle.allProcesses().filter(this::isMarked)).toList();
      if (found.isEmpty()) {
        return;
      }
      found.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private boolean isMarked(ProcessHandle process) {
    try {
      Path environment = Path.of("/proc", Long.toString(process.pid()), "environ");
      return Files.readString(environment, ISO_8859_1).contains(mark);
    } catch (IOException goneOrNotOurs) {
      return false;
    }
  }
}
