package dev.countout.fast;

import java.util.ArrayList;
import java.util.List;

/**
 * A segment tree over a bitmap: finds the live seat of a rank and removes it, in O(log N) and about
 * 1.34 bits a seat.
 *
 * <p>Searches go down in batches, one {@link Level} at a time. The searches of a batch meet only
 * where they share a node, so the processor overlaps their cache misses.
 *
 * <p>The tree is built from the leaves up, and only as high as it is asked to be. Below its full
 * height it is a row of roots, and the caller must know under which root each seat lies.
 */
final class SeatTree {
  /**
   * From this size the lowest levels have left the cache, and it pays to load a batch's nodes in a
   * loop of their own, where no store stands between the loads. Chosen by {@code time josephus}.
   */
  static int EARLY_LOAD_SIZE = Integer.getInteger("el", 1 << 23);

  static int EARLY_LOAD_MAX_SHIFT = Integer.getInteger("els", 10);

  private final Bitmap seats;
  private final boolean loadsEarly;

  /** From the root down. */
  private final List<Level> levels = new ArrayList<>();

  private int rootShift = Bitmap.WORD_SHIFT;

  /** Takes the values loaded early, so that the compiler keeps the loads. */
  private long loaded;

  SeatTree(Bitmap seats) {
    this.seats = seats;
    loadsEarly = seats.size() >= EARLY_LOAD_SIZE;
  }

  /** Returns a tree of full height over {@code size} live seats. */
  static SeatTree over(int size) {
    SeatTree tree = new SeatTree(new Bitmap(size));
    tree.raise(size, size);
    return tree;
  }

  /** Returns log₂ of the seats that a root spans. */
  int rootShift() {
    return rootShift;
  }

  /** Adds levels until a root spans {@code span} ≤ N seats, given how many seats are live. */
  void raise(int span, int live) {
    while (Level.blocks(span, rootShift) > 1) {
      Level level = Level.above(rootShift, seats.size());
      if (live < seats.size()) {
        level.recount(seats);
      }
      levels.add(0, level);
      rootShift = level.shift();
    }
  }

  /** Removes the seats at these positions in turn, and puts each one's index in its place. */
  void remove(int[] positions, int count) {
    for (int depth = 0; depth < levels.size(); depth++) {
      Level level = levels.get(depth);
      if (loadsEarly && level instanceof QuadLevel quads && level.shift() <= EARLY_LOAD_MAX_SHIFT) {
        loadEarly(quads.nodes(), level.shift(), positions, count);
      }
      level.descend(positions, count);
    }
    if (loadsEarly) {
      loadEarly(seats.words(), Bitmap.WORD_SHIFT, positions, count);
    }
    seats.remove(positions, count);
  }

  private void loadEarly(long[] nodes, int shift, int[] positions, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += nodes[positions[i] >>> shift];
    }
    loaded += sum;
  }
}
