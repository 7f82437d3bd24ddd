package dev.countout.fast;

import dev.countout.core.SeatConsumer;

/** A game in progress that is played a batch of turns at a time. */
interface Removals {
  /** Turns in a batch: enough to overlap cache misses, and few enough to stay in the L1 cache. */
  int BATCH = 1024;

  /** Plays the next {@code count} ≤ {@link #BATCH} turns, and stores the index of each leaver. */
  void next(int[] indices, int count);

  /**
   * Plays a game of {@code size} seats until {@code seats} says to stop. This is where an index
   * becomes a seat: counted from seat 1 up, or in a mirrored game from seat N down.
   */
  default void play(int size, boolean mirrored, SeatConsumer seats) {
    int[] indices = new int[Math.min(size, BATCH)];
    int origin = mirrored ? size : 1;
    int direction = mirrored ? -1 : 1;
    for (int live = size; live > 0; live -= BATCH) {
      int count = Math.min(live, BATCH);
      next(indices, count);
      if (!hand(indices, count, origin, direction, seats)) {
        return;
      }
    }
  }

  private static boolean hand(
      int[] indices, int count, int origin, int direction, SeatConsumer seats) {
    for (int i = 0; i < count; i++) {
      if (!seats.accept(origin + direction * indices[i])) {
        return false;
      }
    }
    return true;
  }
}
