package dev.countout.fast;

import java.util.Arrays;

/**
 * One level of a segment tree whose nodes count <i>holes</i>, the seats that have been removed. A
 * new tree therefore contains only zeros.
 *
 * <p>A search finds the index of the live seat that has a given <i>rank</i>, which is the number of
 * live seats before it. For example, take 16 seats, two children per node, and holes at the indices
 * 1, 2 and 9. The search for rank 7 goes like this:
 *
 * <pre>
 * node     position      left child        so the search
 * 0..15     7 =  0 + 7   2 holes, 6 live   skips it, and adds 2
 * 8..15     9 =  8 + 1   1 hole,  3 live   enters it
 * 8..11     9 =  8 + 1   1 hole,  1 live   skips it, and adds 1
 * 10..11   10 = 10 + 0   0 holes, 1 live   enters it, and ends at index 10
 * </pre>
 *
 * <p>The whole state of a search is one int, called its <i>position</i>: the first index that the
 * current node covers, plus the wanted rank within that node. When the search skips a child, the
 * first index grows by all of the child's seats, and the rank shrinks by the child's live seats. So
 * the position grows by exactly the number of holes in the child.
 *
 * <p>The number of seats that a node covers is a power of two. The high bits of a position
 * therefore identify the node, and the low bits are the rank. At the root, the position equals the
 * rank. At the end of the search, it equals the index.
 */
sealed interface Level permits QuadLevel, BinaryLevel {
  /**
   * Creates the levels above blocks of 2^shift seats, in a circle of {@code size} seats. Levels are
   * added until one node covers at least {@code span} seats. The result is ordered from the top
   * down, and records no holes.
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

  /** Returns log₂ of the number of seats that one node covers. */
  int shift();

  /**
   * Moves a search from its node to the correct child, and returns the new position. Also records
   * the wanted seat as a hole in the node, because that seat is about to be removed. The code has
   * no branches.
   */
  int descend(int position);

  /**
   * Applies {@link #descend(int)} to the first {@code count} positions, in order, and overwrites
   * each with its result.
   */
  void descend(int[] positions, int count);

  /** Recomputes every node from the holes in {@code seats}. */
  void recount(Bitmap seats);
}
