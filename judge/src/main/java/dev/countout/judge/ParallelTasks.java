package dev.countout.judge;

import dev.countout.queries.io.SystemFailure;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;

/**
 * Runs a numbered list of tasks on several threads. The caller asks for the results in order, so
 * what it sees does not depend on the number of threads.
 *
 * @param <T> the result of one task
 */
final class ParallelTasks<T> implements AutoCloseable {
  /** How many tasks each extra thread may run ahead of the caller. */
  private static final int LOOKAHEAD_PER_THREAD = 8;

  private final int count;
  private final int threads;
  private final IntFunction<T> task;
  private final Map<Integer, Future<T>> started = new HashMap<>();
  private ExecutorService pool;

  ParallelTasks(int count, int threads, IntFunction<T> task) {
    this.count = count;
    this.threads = threads;
    this.task = task;
    pool = Executors.newFixedThreadPool(threads);
  }

  /** Waits for the result of one task, and lets the following tasks start. */
  T get(int index) {
    int end = Math.min(count, index + 1 + LOOKAHEAD_PER_THREAD * (threads - 1));
    for (int next = index; next < end; next++) {
      started.computeIfAbsent(next, i -> pool.submit(() -> task.apply(i)));
    }
    try {
      return started.remove(index).get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) e.getCause();
    } catch (InterruptedException e) {
      throw SystemFailure.interrupted();
    }
  }

  /**
   * Stops the unfinished tasks, and waits until they have ended. A later call of {@link #get}
   * restarts them.
   */
  void pause() {
    started.values().removeIf(future -> !future.isDone());
    close();
    pool = Executors.newFixedThreadPool(threads);
  }

  @Override
  public void close() {
    pool.shutdownNow();
    try {
      pool.awaitTermination(1, TimeUnit.DAYS);
    } catch (InterruptedException e) {
      throw SystemFailure.interrupted();
    }
  }
}
