package dev.countout.fast;

/**
 * Guesses which cell holds the balloon of a given rank, for {@link FarHops}, whose design note says
 * why. Only speed depends on it.
 *
 * <p>If the holes were spread evenly, the cell would be rank · cells / live: the <i>even guess</i>.
 * Before each batch, a <i>survey</i> cuts the row into equal stretches and records how far out the
 * even guess is in the middle of each. A guess is the even guess plus that correction.
 */
final class Guesses {
  /**
   * Log₂ of the most stretches. There are two for each pop of a batch, so a survey adds only a few
   * units of work to a pop.
   */
  private static final int STRETCH_BITS = 11;

  /**
   * Log₂ of the cells in the shortest stretch. Shorter ones would gain nothing, because the holes
   * that a batch itself makes would outweigh the finer corrections.
   */
  private static final int MIN_SHIFT = 12;

  /**
   * The bits after the binary point in the fixed-point numbers {@link #cellsPerRank} and {@link
   * #growth}.
   */
  private static final int POINT = 32;

  /** The holes before each stretch, and then all of them. */
  private final int[] holes = new int[(1 << STRETCH_BITS) + 1];

  /** What to add to an even guess that falls in each stretch. */
  private final int[] corrections = new int[1 << STRETCH_BITS];

  /** Log₂ of the cells in a stretch. */
  private int shift;

  /** The cells of the row divided by its live balloons. */
  private long cellsPerRank;

  /** What each pop adds to {@link #cellsPerRank}. It errs low, so an even guess is in the row. */
  private long growth;

  /** Prepares for a batch of pops from a row with {@code live} cells live. */
  void survey(FenwickTree tree, int live) {
    cellsPerRank = ((long) tree.size() << POINT) / live;
    growth = cellsPerRank / live;
    int rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(tree.size());
    shift = Math.max(MIN_SHIFT, rowBits - STRETCH_BITS);
    int stretches = Level.blocks(tree.size(), shift);
    for (int stretch = 1; stretch < stretches; stretch++) {
      int word = stretch << (shift - Bitmap.WORD_SHIFT);
      // One node of the tree covers the stretches back to this number less its lowest set bit.
      holes[stretch] = holes[stretch & (stretch - 1)] + tree.holesJustBefore(word);
    }
    holes[stretches] = tree.size() - live;
    for (int stretch = 0; stretch < stretches; stretch++) {
      int first = stretch << shift;
      int middle = first + Math.min(tree.size() - first, 1 << shift) / 2;
      corrections[stretch] = middle - evenGuess(middle - (holes[stretch] + holes[stretch + 1]) / 2);
    }
  }

  /**
   * Returns a guess at the cell of the next pop, which has this rank. It may be past either end.
   */
  int next(int rank) {
    int even = evenGuess(rank);
    cellsPerRank += growth;
    return even + corrections[even >> shift];
  }

  private int evenGuess(int rank) {
    return (int) ((rank * cellsPerRank) >> POINT);
  }
}
