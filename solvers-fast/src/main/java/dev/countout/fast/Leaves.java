package dev.countout.fast;

/**
 * The last stage of a batch of searches in a {@link SeatTree}. Each search arrives with a word of
 * the bitmap and a rank within that word, and this class finds and removes the seat.
 *
 * <p>A search has three steps: load the word, count the set bits in each of its bytes, and select
 * one bit. Each step needs the result of the previous step, and the processor can overlap only a
 * few such dependency chains. So in a large circle the batch is <i>staged</i>, which means that
 * each step gets its own loop. The first loop loads all the words, so that their cache misses
 * overlap. The second loop counts the bits, with vector instructions. The third loop selects the
 * bits. If an earlier search in the same batch has changed a word, the third loop counts that
 * word's bits again.
 */
final class Leaves {
  /**
   * The minimum number of words for which batches are staged. In a smaller bitmap, the searches of
   * a batch often hit the same word, and a single loop is faster. The value is a rough choice, made
   * by trying values with the {@code time} benchmark.
   */
  private static final int MIN_STAGED_WORDS = 1 << 13;

  private final long[] words;
  private final boolean staged;

  /** For each search in the batch, the value that its word had when the batch began. */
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
    return words >= MIN_STAGED_WORDS;
  }

  /**
   * Removes the seat at each of the first {@code count} positions, in order, and overwrites each
   * position with the index of that seat. Here a position is the index of a word's first seat, plus
   * a rank within that word.
   */
  void remove(int[] positions, int count) {
    if (staged) {
      loadEarly(positions, count);
      computeTotals(count);
    }
    select(positions, count);
  }

  private void loadEarly(int[] positions, int count) {
    for (int i = 0; i < count; i++) {
      loaded[i] = words[positions[i] >>> Bitmap.WORD_SHIFT];
    }
  }

  private void computeTotals(int count) {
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
