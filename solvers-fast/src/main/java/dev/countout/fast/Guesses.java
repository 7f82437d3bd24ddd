package dev.countout.fast;

/**
 * Estimates which cell holds the balloon with a given rank, so that {@link FarHops} can prefetch
 * the balloon's note. The estimates affect only speed, never the answer.
 *
 * <p>If the holes (popped balloons) were spread evenly, the cell would be rank · cells / live. This
 * is the <i>linear guess</i>. Before each batch, {@link #calibrate} divides the row into equal
 * <i>sections</i>, and records the error of the linear guess in the middle of each section. The
 * final guess is the linear guess plus the correction for its section.
 */
final class Guesses {
  /**
   * Log₂ of the maximum number of sections. There are at most two sections per pop of a full batch,
   * so calibration adds only a few units of work to each pop.
   */
  private static final int SECTION_BITS = 11;

  /**
   * Log₂ of the minimum number of cells in a section. Shorter sections would not improve the
   * guesses, because the holes made during a batch cause a larger error than shorter sections would
   * correct.
   */
  private static final int MIN_SHIFT = 12;

  /**
   * The number of bits after the binary point in the fixed-point numbers {@link #cellsPerRank} and
   * {@link #growth}.
   */
  private static final int FRACTION_BITS = 32;

  /** The number of holes before each section. The cell after the last section holds the total. */
  private final int[] holes = new int[(1 << SECTION_BITS) + 1];

  /** For each section, the amount to add to a linear guess that falls in that section. */
  private final int[] corrections = new int[1 << SECTION_BITS];

  /** Log₂ of the number of cells in a section. */
  private int shift;

  /** The number of cells in the row divided by the number of live balloons. */
  private long cellsPerRank;

  /**
   * The amount that each pop adds to {@link #cellsPerRank}. It is an underestimate, so a linear
   * guess is never beyond the end of the row.
   */
  private long growth;

  /**
   * Recomputes the corrections before a batch of pops. {@code live} is the number of live cells.
   */
  void calibrate(FenwickTree tree, int live) {
    cellsPerRank = ((long) tree.size() << FRACTION_BITS) / live;
    growth = cellsPerRank / live;
    int rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(tree.size());
    shift = Math.max(MIN_SHIFT, rowBits - SECTION_BITS);
    int sections = Level.blocks(tree.size(), shift);
    for (int section = 1; section < sections; section++) {
      int word = section << (shift - Bitmap.WORD_SHIFT);
      // One Fenwick node counts the holes from section (section & (section - 1)) up to this one.
      holes[section] = holes[section & (section - 1)] + tree.holesJustBefore(word);
    }
    holes[sections] = tree.size() - live;
    for (int section = 0; section < sections; section++) {
      int first = section << shift;
      int middle = first + Math.min(tree.size() - first, 1 << shift) / 2;
      corrections[section] =
          middle - linearGuess(middle - (holes[section] + holes[section + 1]) / 2);
    }
  }

  /**
   * Returns a guess at the cell of the next balloon to pop, which has the given rank. Call this
   * once per pop. The guess may be outside the row, at either end.
   */
  int next(int rank) {
    int linear = linearGuess(rank);
    cellsPerRank += growth;
    return linear + corrections[linear >> shift];
  }

  private int linearGuess(int rank) {
    return (int) ((rank * cellsPerRank) >> FRACTION_BITS);
  }
}
