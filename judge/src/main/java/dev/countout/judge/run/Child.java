package dev.countout.judge.run;

import dev.countout.judge.sandbox.ExitStatus;
import dev.countout.queries.io.Cleanup;
import dev.countout.queries.io.SystemFailure;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * A running program, with every process that it has started. They are all killed when it is closed,
 * or when a signal stops Countout.
 */
abstract class Child implements AutoCloseable {
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Cleanup cleanup = new Cleanup(this::shutDown);

  abstract void launch() throws IOException;

  /** Waits up to {@code millis} for the program to end, and returns whether it has. */
  abstract boolean waitFor(long millis) throws InterruptedException;

  /** Returns the ids of the program's processes that are known without a search. */
  abstract List<Long> firstProcesses();

  /** Searches the system for the program's processes. This takes about a millisecond or more. */
  abstract List<Long> processes();

  /** Kills what is left. It does nothing if the program was never started. */
  abstract void kill();

  /** Kills what is left, and returns how the program ended. */
  abstract ExitStatus finish() throws InterruptedException;

  final synchronized void start() throws IOException, InterruptedException {
    checkNotShutDown(0);
    launch();
  }

  /** Waits up to {@code millis} for a signal to stop Countout, and throws a failure if one does. */
  final void checkNotShutDown(long millis) throws InterruptedException {
    if (closed.await(millis, TimeUnit.MILLISECONDS)) {
      throw new SystemFailure("interrupted");
    }
  }

  private synchronized void shutDown() {
    closed.countDown();
    kill();
  }

  @Override
  public final void close() {
    cleanup.close();
  }
}
