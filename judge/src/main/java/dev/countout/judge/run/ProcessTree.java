package dev.countout.judge.run;

import dev.countout.queries.io.SystemFailure;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Starts one process, and can kill it together with every process that it has started.
 *
 * <p>A child whose parent has exited no longer counts as a descendant. To find such children, every
 * process inherits a unique environment variable, which can be read from {@code /proc}.
 */
final class ProcessTree implements AutoCloseable {
  private static final String MARK_VARIABLE = "COUNTOUT_JUDGE";

  /**
   * The maximum number of attempts to kill the tree. One attempt may not be enough, because a
   * process can fork while its descendants are being listed.
   */
  private static final int MAX_ROUNDS = 50;

  /** How long the root process is given to exit after its children have been killed. */
  private static final long EXIT_MILLIS = 200;

  private final String mark = UUID.randomUUID().toString();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Cleanup cleanup = new Cleanup(this::shutDown);
  private Process root;

  synchronized Process start(ProcessBuilder builder) throws IOException {
    if (closed.getCount() == 0) {
      throw new SystemFailure("");
    }
    builder.environment().put(MARK_VARIABLE, mark);
    root = builder.start();
    return root;
  }

  /**
   * Waits up to {@code millis} for a shutdown. If a signal is stopping Countout, throws a {@link
   * SystemFailure} with no message.
   */
  void checkNotShutDown(long millis) throws InterruptedException {
    if (closed.await(millis, TimeUnit.MILLISECONDS)) {
      throw new SystemFailure("");
    }
  }

  synchronized void kill() {
    if (root != null && root.isAlive()) {
      killDescendantsFirst();
    }
    for (int round = 0; root != null && round < MAX_ROUNDS; round++) {
      Stream<ProcessHandle> family =
          root.isAlive()
              ? Stream.concat(Stream.of(root.toHandle()), root.descendants())
              : Stream.empty();
      List<ProcessHandle> found =
          Stream.concat(family, ProcessHandle.allProcesses().filter(this::isMarked)).toList();
      if (found.isEmpty()) {
        break;
      }
      found.forEach(ProcessHandle::destroyForcibly);
    }
    root = null;
  }

  /**
   * Kills the root's descendants, and gives the root time to reap them. If they were killed after
   * the root, they could remain as zombie processes.
   */
  private void killDescendantsFirst() {
    List<ProcessHandle> descendants = root.descendants().toList();
    // Parents come first in this list, so a script cannot go on to its next command.
    descendants.forEach(ProcessHandle::destroyForcibly);
    root.onExit()
        .completeOnTimeout(root, descendants.isEmpty() ? 0 : EXIT_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }

  private boolean isMarked(ProcessHandle process) {
    return ProcFiles.read(process, "environ").contains(mark);
  }

  private synchronized void shutDown() {
    closed.countDown();
    kill();
  }

  @Override
  public void close() {
    cleanup.close();
  }
}
