package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The ranks of a game with one K, by arithmetic.
 *
 * <p>A turn advances the rank by (K − 1) mod live, and most turns can avoid that division. If K − 1
 * = laps · live + hop, then with one seat fewer it is laps · (live − 1) + (hop + laps). For K − 1 =
 * 205, the hop is 5 with 100 seats live, 7 with 99 and 9 with 98. A division is needed only when
 * the hop reaches the size of the circle.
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
