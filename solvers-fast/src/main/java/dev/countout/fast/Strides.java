package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Works out each rank by arithmetic, and has the whole tree name it.
 *
 * <p>A turn advances the rank by (K − 1) mod live. If K − 1 = q · live + r, then one seat fewer
 * makes it q · (live − 1) + (r + q), so a division is needed only when r + q reaches the circle's
 * size.
 */
final class Strides implements Removals {
  private final SeatTree tree;
  private final long passedOver;
  private int live;
  private int rank;

  Strides(SeatTree tree, int live, long step, int rank) {
    this.tree = tree;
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
    tree.remove(batch);
  }
}
