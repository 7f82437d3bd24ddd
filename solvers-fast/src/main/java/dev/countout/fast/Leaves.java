package dev.countout.fast;

/**
 * The last part of a batch of searches in a {@link SeatTree}: from a rank within a word of the
 * bitmap to a seat.
 *
 * <p>Each search loads its word, totals the bits of its bytes, and selects one bit. Each of those
 * waits for the one before, and the processor can hold only a few such chains at once. So in a
 * large circle the batch is <i>staged</i>: one loop loads all the words, so that their cache misses
 * overlap; a second totals them, with vector instructions; and a third selects. If an earlier
 * search of the batch has since changed a word, the third loop totals it again.
 */
final class Leaves {
  /**
   * With fewer words, so many searches of a batch share one that a single loop is faster. Chosen
   * roughly, by editing it between runs of {@code time}.
   */
  private static final int MIN_STAGED = 1 << 13;

  private final long[] words;
  private final boolean staged;

  /** Each search's word, as it stood when the batch began. */
  private final long[] loaded;

  /** The {@link Bitmap#byteTotals} of each word in {@code loaded}. */
  private final long[] totals;

  Leaves(Bitmap seats) {
    words = seats.words();
    staged = isWorthStaging(words.length);
    loaded = new long[staged ? Removals.BATCH : 0];
    totals = new long[loaded.length];
  }

  private static boolean isWorthStaging(int words) {
    return words >= MIN_STAGED;
  }

  /**
   * Removes the seats at these positions in turn, and puts each one's index in its place. A
   * position is the index at which a word begins, plus a rank within that word.
   */
  void remove(int[] positions, int count) {
    if (staged) {
      loadEarly(positions, count);
      sum(count);
    }
    select(positions, count);
  }

  private void loadEarly(int[] positions, int count) {
    for (int i = 0; i < count; i++) {
      loaded[i] = words[positions[i] >>> Bitmap.WORD_SHIFT];
    }
  }

  private void sum(int count) {
    for (int i = 0; i < count; i++) {
      totals[i] = Bitmap.byteTotals(loaded[i]);
    }
  }

  private void select(int[] positions, int count) {
    for (int i = 0; i < count; i++) {
      int word = positions[i] >>> Bitmap.WORD_SHIFT;
      long bits = words[word];
      long sums = staged && bits == loaded[i] ? totals[i] : Bitmap.byteTotals(bits);
      int bit = Bitmap.select(bits, sums, positions[i] & (Long.SIZE - 1));
      words[word] = bits ^ 1L << bit;
      positions[i] = (word << Bitmap.WORD_SHIFT) + bit;
    }
  }
}
