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
   * a loop of their own, which has far more misses in flight. It was chosen roughly, by editing it
   * between runs of {@code time}.
   */
  private static final int MAX_CACHED = 1 << 16;

  private final Bitmap seats;
  private final Leaves leaves;

  /** From the roots down. */
  private Level[] levels = {};

  /** Above the levels, if the tree is at its full height and tall enough. */
  private TopBlocks top;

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

  /** Adds all that lies between the roots and a rank, given how many seats are live. */
  void raiseFully(int live, Tuning tuning) {
    boolean tall = seats.size() >= tuning.minTopSize;
    raise(tall ? Level.blocks(seats.size(), TopBlocks.BITS) : seats.size(), live);
    top = tall ? new TopBlocks(seats, rootShift()) : null;
  }

  /** Returns how many stages a search goes through: the top, each level, and the leaves. */
  int stages() {
    return levels.length + 2;
  }

  /**
   * Removes the seats at a batch of {@linkplain Level positions} in turn, and puts each one's index
   * in its place. At full height, a position is simply a rank.
   */
  void remove(IntArrayList batch) {
    descend(batch, 0, stages());
  }

  /** Takes a batch through some stages. They share no data, so each may have its own thread. */
  void descend(IntArrayList batch, int fromStage, int toStage) {
    int[] positions = batch.elements();
    int count = batch.size();
    for (int stage = fromStage; stage < toStage; stage++) {
      if (stage > levels.length) {
        leaves.remove(positions, count);
      } else if (stage > 0) {
        loadEarly(levels[stage - 1], positions, count);
        levels[stage - 1].descend(positions, count);
      } else if (top != null) {
        top.descend(positions, count);
      }
    }
  }

  private void loadEarly(Level level, int[] positions, int count) {
    if (level instanceof QuadLevel quads && quads.nodes().length > MAX_CACHED) {
      long[] nodes = quads.nodes();
      int shift = level.shift();
      long sum = 0;
      for (int i = 0; i < count; i++) {
        sum += nodes[positions[i] >>> shift];
      }
      loaded += sum;
    }
  }
}
