package dev.countout.fast;

import java.util.Arrays;

/**
 * One level of a segment tree whose nodes count <i>holes</i>: the seats that have left. A fresh
 * tree is therefore all zeros.
 *
 * <p>Take 16 seats, two children to a node, and holes at the indices 1, 2 and 9. The live seat of
 * rank 7 is found like this:
 *
 * <pre>
 * node     position      left child        so the search
 * 0..15     7 =  0 + 7   2 holes, 6 live   passes it, and adds 2
 * 8..15     9 =  8 + 1   1 hole,  3 live   enters it
 * 8..11     9 =  8 + 1   1 hole,  1 live   passes it, and adds 1
 * 10..11   10 = 10 + 0   0 holes, 1 live   enters it, and ends at index 10
 * </pre>
 *
 * <p>A search is a single int, its <i>position</i>: the index at which its node begins, plus the
 * rank wanted within that node. Passing a child adds its span to the first part and takes its live
 * seats from the second, so the position grows by just the child's holes. Spans are powers of two,
 * so the high bits of a position name its node and the low bits are the rank. A search begins as a
 * rank at the root and ends as an index.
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

  /** Returns the upper levels followed by the lower ones. */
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
