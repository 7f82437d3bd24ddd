package dev.countout.fast;

/**
 * Guesses the cell that a rank has in a {@link FenwickTree}. Only speed depends on it.
 *
 * <p>If the holes were spread evenly, the cell would be rank · cells / live. Before each batch, a
 * survey notes how far each stretch of the row is from that.
 */
final class Guesses {
  /** Log₂ of the most stretches: a survey costs each pop of its batch a few units of work. */
  private static final int STRETCH_BITS = 11;

  /** Log₂ of the cells in the shortest stretch. Within a batch, holes shift a cell further. */
  private static final int MIN_SHIFT = 12;

  /** The bits after the point, in {@link #cellsPerRank} and {@link #growth}. */
  private static final int POINT = 32;

  /** The holes before each stretch, and then all of them. */
  private final int[] holes = new int[(1 << STRETCH_BITS) + 1];

  /** What to add to an even guess that falls in each stretch. */
  private final int[] corrections = new int[1 << STRETCH_BITS];

  /** Log₂ of the cells in a stretch. */
  private int shift;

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
