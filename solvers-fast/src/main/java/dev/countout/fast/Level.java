package dev.countout.fast;

/**
 * One level of a segment tree whose nodes count <i>holes</i>: the seats that have left.
 *
 * <p>A search is a single int, its <i>position</i>: the index at which its node begins, plus the
 * rank wanted within that node. Going down a level adds the holes of the children passed over. That
 * keeps the law, so the high bits of a position always name its node, and a search that begins as a
 * rank at the root ends as an index. Counting holes also makes a fresh tree all zeros.
 */
sealed interface Level permits QuadLevel, BinaryLevel {
  /** Returns a level with no holes, over {@code size} seats, whose children span 2^childShift. */
  static Level above(int childShift, int size) {
    return childShift < QuadLevel.MAX_SHIFT
        ? new QuadLevel(childShift + 2, size)
        : new BinaryLevel(childShift + 1, size);
  }

  /** Returns the number of blocks of 2^shift seats that cover {@code size} ≥ 1 seats. */
  static int blocks(int size, int shift) {
    return ((size - 1) >> shift) + 1;
  }

  /** Returns log₂ of the seats that a node spans. */
  int shift();

  /** Takes a position down to a child, and counts the seat sought as gone. Has no branch. */
  int descend(int position);

  /** Does {@link #descend(int)} to the first {@code count} positions, in order and in place. */
  void descend(int[] positions, int count);

  /** Sets every node from the holes of {@code seats}. */
  void recount(Bitmap seats);
}
