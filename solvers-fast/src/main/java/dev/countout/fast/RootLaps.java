package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Plays a game with a constant K by scanning the roots of a {@link SeatTree} that is not at its
 * full height, lap after lap. The next seat to be removed is usually under the same root as the
 * previous one, or under the next root. So a count of the live seats under each root is enough to
 * find the correct root, and the upper levels of the tree are not needed.
 */
final class RootLaps implements Laps {
  private final SeatTree tree;
  private final int passedOver;

  /** The number of live seats under each root. */
  private final int[] live;

  private int root;

  /**
   * The number of live seats between the start of {@code root} and the next seat to be removed.
   * That seat may be under a later root.
   */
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
