package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A segment tree over a bitmap: finds the live seat of a rank and removes it, in O(log N) and about
 * 1.34 bits a seat.
 *
 * <p>Searches go down in batches, one {@link Level} at a time. A search depends on an earlier one
 * only where they share a node, so the processor can wait for many cache misses at once.
 *
 * <p>The tree is built from the leaves up, and only as high as it is asked to be. Below its full
 * height it is a row of roots, and the caller must know under which root each seat lies.
 */
final class SeatTree {
  /**
   * A level of more longs than this has left the L2 cache. It then pays to load a batch's nodes in
   * a loop of their own, which has far more misses in flight. Chosen by {@code time josephus}.
   */
  private static final int MAX_CACHED = 1 << 16;

  private final Bitmap seats;
  private final Leaves leaves;

  /** From the roots down. */
  private Level[] levels = {};

  /** The sum of the nodes loaded early. Unless it is stored, the compiler drops the loads. */
  @SuppressWarnings("UnusedVariable")
  private long loaded;

  /** Makes a tree of no levels, whose roots are the words of {@code seats}. */
  SeatTree(Bitmap seats) {
    this.seats = seats;
    leaves = new Leaves(seats);
  }

  /** Returns log₂ of the seats that a root spans. */
  int rootShift() {
    return levels.length == 0 ? Bitmap.WORD_SHIFT : levels[0].shift();
  }

  /** Adds levels until a root spans {@code span} seats, given how many seats are live. */
  void raise(int span, int live) {
    Level[] added = Level.above(rootShift(), span, seats.size());
    if (live < seats.size()) {
      for (Level level : added) {
        level.recount(seats);
      }
    }
    levels = Level.stacked(added, levels);
  }

  /**
   * Removes the seats at a batch of {@linkplain Level positions} in turn, and puts each one's index
   * in its place. At full height, a position is simply a rank.
   */
  void remove(IntArrayList batch) {
    int[] positions = batch.elements();
    int count = batch.size();
    for (Level level : levels) {
      if (level instanceof QuadLevel quads) {
        loadEarly(quads.nodes(), level.shift(), positions, count);
      }
      level.descend(positions, count);
    }
    leaves.remove(positions, count);
  }

  private void loadEarly(long[] nodes, int shift, int[] positions, int count) {
    if (nodes.length > MAX_CACHED) {
      long sum = 0;
      for (int i = 0; i < count; i++) {
        sum += nodes[positions[i] >>> shift];
      }
      loaded += sum;
    }
  }
}
