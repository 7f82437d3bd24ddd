package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Computes the ranks of the removed seats in a game with a constant K, using only arithmetic.
 *
 * <p>Each turn advances the rank by hop = (K − 1) mod live, where live is the number of live seats.
 * Most turns can avoid this division. If K − 1 = laps · live + hop, then also K − 1 = laps · (live
 * − 1) + (hop + laps), so the next turn's hop is hop + laps. For example, with K − 1 = 205, the hop
 * is 5 with 100 live seats, 7 with 99, and 9 with 98. A new division is needed only when the hop
 * reaches the number of live seats.
 */
final class Strides implements Ranks {
  private final long passedOver;
  private int live;
  private int rank;

  Strides(int live, long step, int rank) {
    this.live = live;
    this.rank = rank;
    passedOver = step - 1;
  }

  @Override
  public void next(IntArrayList batch) {
    int[] indices = batch.elements();
    int count = batch.size();
    int live = this.live;
    int rank = this.rank;
    long laps = 0;
    long hop = passedOver;
    for (int i = 0; i < count; i++) {
      indices[i] = rank;
      if (--live == 0) {
        break;
      }
      hop += laps;
      if (hop >= live) {
        laps = passedOver / live;
        hop = passedOver - laps * live;
      }
      rank = Cursor.advance(rank, (int) hop, live);
    }
    this.live = live;
    this.rank = rank;
  }
}
