package dev.countout.fast;

import dev.countout.core.SeatConsumer;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** A game in progress that is played a batch of turns at a time. */
interface Removals {
  /**
   * The maximum number of turns in a batch. A batch is large enough for many cache misses to
   * overlap, and small enough to stay in the L1 cache.
   */
  int BATCH = 1024;

  /**
   * Plays one turn for each element of {@code batch}, and overwrites that element with the index
   * (from 0) of the removed seat. The batch has at most {@link #BATCH} elements.
   */
  void next(IntArrayList batch);

  /** Ends any threads that the game has started. */
  default void close() {}

  /**
   * Plays a game of {@code size} seats, and passes each removed seat to {@code seats}, until the
   * game ends or {@code seats} returns false. Indices are converted to seat numbers here: index 0
   * is seat 1, or seat N if the game is mirrored (played anticlockwise).
   */
  default void play(int size, boolean mirrored, SeatConsumer seats) {
    IntArrayList batch = IntArrayList.wrap(new int[Math.min(size, BATCH)]);
    int origin = mirrored ? size : 1;
    int direction = mirrored ? -1 : 1;
    try {
      boolean wanted = true;
      for (int live = size; live > 0 && wanted; live -= BATCH) {
        batch.size(Math.min(live, BATCH));
        next(batch);
        wanted = passToConsumer(batch, origin, direction, seats);
      }
    } finally {
      close();
    }
  }

  /** Passes the seats of a batch to {@code seats}. Returns false as soon as the consumer does. */
  private static boolean passToConsumer(
      IntArrayList batch, int origin, int direction, SeatConsumer seats) {
    int[] indices = batch.elements();
    int count = batch.size();
    for (int i = 0; i < count; i++) {
      if (!seats.accept(origin + direction * indices[i])) {
        return false;
      }
    }
    return true;
  }
}
