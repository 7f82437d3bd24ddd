package dev.countout.fast;

import dev.countout.core.SeatConsumer;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** A game in progress that is played a batch of turns at a time. */
interface Removals {
  /** Turns in a batch: enough to overlap cache misses, and few enough to stay in the L1 cache. */
  int BATCH = 1024;

  /**
   * Plays one turn for each element of {@code batch}, at most {@link #BATCH}, and overwrites that
   * element with the index of the seat that leaves.
   */
  void next(IntArrayList batch);

  /** Ends any threads that the game has started. */
  default void close() {}

  /**
   * Plays a game of {@code size} seats until {@code seats} says to stop. This is where an index
   * becomes a seat: counted from seat 1 up, or in a mirrored game from seat N down.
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
        wanted = hand(batch, origin, direction, seats);
      }
    } finally {
      close();
    }
  }

  private static boolean hand(IntArrayList batch, int origin, int direction, SeatConsumer seats) {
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
