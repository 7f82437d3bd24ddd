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
 * A multi-threaded version of {@link Searches}. Each thread runs a consecutive range of the tree's
 * stages, and passes groups of batches to the next thread through a queue. The first thread also
 * computes the ranks. The last thread is the caller's own thread, so the consumer is called on that
 * thread, and in order.
 *
 * <p>A fixed number of groups are reused for the whole game. This limits both the memory used and
 * how far the workers can run ahead of the caller.
 */
final class Pipeline implements Removals {
  /** Batches are passed on in groups, because waking a thread takes as long as a few batches. */
  private static final int BATCHES_PER_GROUP = 32;

  private static final int GROUPS_PER_THREAD = 3;

  /** The cost of computing the ranks, where one stage of the tree costs 1. */
  private static final int RANKS_WEIGHT = 1;

  /**
   * The extra cost of the leaves and a typical consumer, where one stage of the tree costs 1. A
   * larger value makes printing about 6% faster, but a consumer that does little work about 20%
   * slower.
   */
  private static final int LAST_WEIGHT = 2;

  /**
   * The interval at which the caller, while it waits for a group, checks whether a worker has
   * failed.
   */
  private static final long CHECK_MILLIS = 20;

  private final Ranks ranks;
  private final SeatTree tree;
  private final int stages;
  private final int turns;
  private final int threads;

  /**
   * Thread i takes its input from queue i. The caller returns finished groups to queue 0 for reuse.
   */
  private final List<BlockingQueue<IntArrayList[]>> queues = new ArrayList<>();

  private final List<Thread> workers = new ArrayList<>();
  private boolean started;
  private volatile Throwable failure;
  private IntArrayList[] current = {};
  private int taken;

  /**
   * Prepares to play the last {@code turns} turns of a game, through the first {@code stages}
   * stages of the tree. The worker threads start when the first batch is requested.
   */
  Pipeline(Ranks ranks, SeatTree tree, int stages, int turns, FastSolvers solvers) {
    this.ranks = ranks;
    this.tree = tree;
    this.stages = stages;
    this.turns = turns;
    makeWorkers(
        Math.min(solvers.threads, Math.min(stages + 1, tree.stages())) - 1, solvers.factory);
    threads = workers.size() + 1;
    int batches = Math.min(batchesPerGroup(solvers.tuning), (turns - 1) / BATCH + 1);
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

  /**
   * If {@link SortedGroups} runs the last stages, the caller takes no batches while it runs them.
   * The queues then hold as many turns as it sorts at once, so that the workers can keep going.
   */
  private int batchesPerGroup(Tuning tuning) {
    int turnsQueued = stages < tree.stages() ? tuning.maxGroupSize(tree.size()) : 0;
    return Math.max(BATCHES_PER_GROUP, turnsQueued / BATCH / (GROUPS_PER_THREAD * threads));
  }

  /** Creates {@code wanted} worker threads, or fewer if the factory returns null. */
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

  /**
   * Returns whether the factory created at least one thread. A pipeline cannot run without a
   * worker.
   */
  boolean hasWorkers() {
    return !workers.isEmpty();
  }

  /**
   * Returns the first tree stage that a thread runs. The stages are divided so that all threads
   * have about the same amount of work.
   */
  private int firstStage(int thread) {
    int evenSplit = thread * (RANKS_WEIGHT + tree.stages() + LAST_WEIGHT) / threads - RANKS_WEIGHT;
    return Math.max(0, Math.min(stages, evenSplit));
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
    tree.descend(batch, firstStage(threads - 1), stages);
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

  /**
   * Interrupts the workers and waits for them to end. A worker may process a few more batches
   * before it notices the interrupt.
   */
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

  /** The main loop of a worker thread. Runs every group of batches through that thread's stages. */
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
