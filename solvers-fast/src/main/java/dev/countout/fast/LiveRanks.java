package dev.countout.fast;

/** Tells the rank of each seat as it leaves, with a Fenwick tree of holes over 64-seat words. */
final class LiveRanks {
  /** Bit i of word w is set once the seat of index 64 w + i has left. */
  private final long[] gone;

  /** Cell w holds the holes in the words from {@code w & (w + 1)} to w. */
  private final int[] holes;

  LiveRanks(int size) {
    gone = new long[Level.blocks(size, Bitmap.WORD_SHIFT)];
    holes = new int[gone.length];
  }

  /** Removes the live seat of that index, and returns the rank that it had. Costs O(log N). */
  int remove(int index) {
    int word = index >> Bitmap.WORD_SHIFT;
    long bit = 1L << index;
    int rank = index - Long.bitCount(gone[word] & (bit - 1));
    for (int cell = word - 1; cell >= 0; cell = (cell & (cell + 1)) - 1) {
      rank -= holes[cell];
    }
    for (int cell = word; cell < holes.length; cell |= cell + 1) {
      holes[cell]++;
    }
    gone[word] |= bit;
    return rank;
  }
}
