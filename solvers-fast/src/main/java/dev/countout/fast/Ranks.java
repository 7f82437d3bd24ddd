package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Computes the rank of the seat that is removed at each turn of a Josephus game. A seat's rank is
 * the number of live seats before it. The ranks depend only on the counts, so they can be computed
 * without knowing which seats are live.
 */
interface Ranks {
  /**
   * Plays one turn for each element of {@code batch}, and overwrites that element with the rank of
   * the removed seat.
   */
  void next(IntArrayList batch);
}
