package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Sweeps round the roots of a tree that is not at full height. Successive leavers lie under the
 * same root or the next, so counting the live seats of each root as it goes by takes the place of
 * all the levels above.
 */
final class RootLaps implements Laps {
  private final SeatTree tree;
  private final int passedOver;

  /** The live seats under each root. */
  private final int[] live;

  private int root;

  /** The rank of the next to leave, counted from the start of {@code root}. It may lie beyond. */
  private int rank;

  RootLaps(Bitmap seats, SeatTree tree, int step, int rank) {
    this.tree = tree;
    this.rank = rank;
    passedOver = step - 1;
    live = new int[Level.blocks(seats.size(), tree.rootShift())];
    for (int i = 0; i < live.length; i++) {
      live[i] = seats.liveIn(i, tree.rootShift());
    }
  }

  @Override
  public void next(IntArrayList batch) {
    int[] indices = batch.elements();
    int count = batch.size();
    int shift = tree.rootShift();
    int root = this.root;
    int rank = this.rank;
    int liveHere = live[root];
    for (int i = 0; i < count; i++) {
      while (rank >= liveHere) {
        rank -= liveHere;
        live[root] = liveHere;
        root = root + 1 == live.length ? 0 : root + 1;
        liveHere = live[root];
      }
      indices[i] = (root << shift) + rank;
      liveHere--;
      rank += passedOver;
    }
    live[root] = liveHere;
    this.root = root;
    this.rank = rank;
    tree.remove(batch);
  }

  @Override
  public long nextRank() {
    long passed = 0;
    for (int before = 0; before < root; before++) {
      passed += live[before];
    }
    return passed + rank;
  }
}
