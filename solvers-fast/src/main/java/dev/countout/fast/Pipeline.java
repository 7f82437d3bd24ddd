package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/**
 * {@link Searches} on several threads. Each takes a stretch of the tree's stages, and passes groups
 * of batches on through a queue. The first also works out the ranks. The last is the caller's own,
 * so the consumer is called there, and in order.
 *
 * <p>A fixed number of groups go round, which bounds the memory and how far the workers run ahead.
 */
final class Pipeline implements Removals {
  /** Waking a thread takes as long as a few batches. */
  private static final int BATCHES_PER_GROUP = 32;

  private static final int GROUPS_PER_THREAD = 3;

  /** The work of the ranks, and of the leaves and a usual consumer, in stages of the tree. */
  private static final int RANKS_WEIGHT = 1;

  private static final int LAST_WEIGHT = 2;

  /** How often a waiting caller looks whether a worker has failed. */
  private static final long CHECK_MILLIS = 20;

  private final Ranks ranks;
  private final SeatTree tree;
  private final int turns;
  private final int threads;

  /** Thread i takes from queue i. The caller hands used groups back to queue 0. */
  private final List<BlockingQueue<IntArrayList[]>> queues = new ArrayList<>();

  private final List<Thread> workers = new ArrayList<>();
  private boolean started;
  private volatile Throwable failure;
  private IntArrayList[] current = {};
  private int taken;

  /** Prepares the last {@code turns} turns of a game. Its threads start with the first batch. */
  Pipeline(Ranks ranks, SeatTree tree, int turns, FastSolvers solvers) {
    this.ranks = ranks;
    this.tree = tree;
    this.turns = turns;
    makeWorkers(Math.min(solvers.threads, tree.stages()) - 1, solvers.factory);
    threads = workers.size() + 1;
    int batches = Math.min(BATCHES_PER_GROUP, (turns - 1) / BATCH + 1);
    for (int thread = 0; thread < threads; thread++) {
      queues.add(new ArrayBlockingQueue<>(GROUPS_PER_THREAD * threads));
    }
    while (queues.get(0).remainingCapacity() > 0) {
      IntArrayList[] group = new IntArrayList[batches];
      for (int i = 0; i < batches; i++) {
        group[i] = new IntArrayList(Math.min(turns, BATCH));
      }
      queues.get(0).add(group);
    }
  }

  /** Makes the worker threads, or fewer if the factory declines by returning null. */
  private void makeWorkers(int wanted, ThreadFactory factory) {
    while (workers.size() < wanted) {
      int number = workers.size();
      Thread worker = factory.newThread(() -> work(number));
      if (worker == null) {
        return;
      }
      workers.add(worker);
    }
  }

  /** Returns whether the factory gave any thread. A pipeline cannot play without one. */
  boolean hasWorkers() {
    return !workers.isEmpty();
  }

  /** Returns the first stage of a thread, so that all have about as much to do. */
  private int firstStage(int thread) {
    int even = thread * (RANKS_WEIGHT + tree.stages() + LAST_WEIGHT) / threads - RANKS_WEIGHT;
    return Math.max(0, Math.min(tree.stages(), even));
  }

  @Override
  public void next(IntArrayList batch) {
    if (!started) {
      started = true;
      workers.forEach(Thread::start);
    }
    if (taken == current.length) {
      if (taken > 0) {
        queues.get(0).add(current);
      }
      current = await();
      taken = 0;
    }
    System.arraycopy(current[taken++].elements(), 0, batch.elements(), 0, batch.size());
    tree.descend(batch, firstStage(threads - 1), tree.stages());
  }

  private IntArrayList[] await() {
    try {
      IntArrayList[] group = null;
      while (group == null) {
        if (failure instanceof Error error) {
          throw error;
        } else if (failure != null) {
          throw new IllegalStateException("a worker failed", failure);
        }
        group = queues.get(threads - 1).poll(CHECK_MILLIS, TimeUnit.MILLISECONDS);
      }
      return group;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  /** Stops the workers, and waits the few batches that they take to notice. */
  @Override
  public void close() {
    boolean interrupted = false;
    for (Thread worker : workers) {
      worker.interrupt();
      while (worker.isAlive()) {
        try {
          worker.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Runs on a worker thread, and takes every group through that thread's stages. */
  private void work(int number) {
    try {
      for (int left = turns; left > 0; ) {
        IntArrayList[] group = queues.get(number).take();
        for (int i = 0; i < group.length && left > 0; i++, left -= BATCH) {
          if (number == 0) {
            group[i].size(Math.min(left, BATCH));
            ranks.next(group[i]);
          }
          tree.descend(group[i], firstStage(number), firstStage(number + 1));
        }
        queues.get(number + 1).add(group);
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      failure = e;
    }
  }
}
