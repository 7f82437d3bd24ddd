package dev.countout.fast;

import java.util.Arrays;

/**
 * One level of a segment tree whose nodes count <i>holes</i>: the seats that have left.
 *
 * <p>A search is a single int, its <i>position</i>: the index at which its node begins, plus the
 * rank wanted within that node. Going down a level adds the holes of the children passed over. That
 * keeps the law, so the high bits of a position always name its node, and a search that begins as a
 * rank at the root ends as an index. Counting holes also makes a fresh tree all zeros.
 */
sealed interface Level permits QuadLevel, BinaryLevel {
  /**
   * Returns levels with no holes, from the top down, that join blocks of 2^shift of {@code size}
   * seats until a node spans {@code span} seats.
   */
  static Level[] above(int shift, int span, int size) {
    if (blocks(span, shift) == 1) {
      return new Level[0];
    }
    Level lowest =
        shift < QuadLevel.MAX_SHIFT
            ? new QuadLevel(shift + 2, size)
            : new BinaryLevel(shift + 1, size);
    return stacked(above(lowest.shift(), span, size), lowest);
  }

  static Level[] stacked(Level[] upper, Level... lower) {
    Level[] both = Arrays.copyOf(upper, upper.length + lower.length);
    System.arraycopy(lower, 0, both, upper.length, lower.length);
    return both;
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
