package dev.countout.fast;

/**
 * A row of cells, each of which is either live or a hole (removed). It converts a cell to its rank,
 * which is the number of live cells before it, and converts a rank back to its cell. Each operation
 * takes O(log N) time, and the structure takes 1.5 bits per cell.
 *
 * <p>The cells are the bits of a bitmap, and a Fenwick tree counts the holes in the bitmap's words.
 * Counting the holes before a given word is fast, because the loads do not depend on each other. A
 * search from the root is slower, because each load must wait for the previous one. So {@link
 * #find} starts from a guess, and searches from the root only when the guess is far from the
 * answer.
 */
final class FenwickTree {
  /**
   * The maximum number of words that {@link #find} scans from its guess before it falls back on a
   * search. The value is a rough choice, made by trying values with the {@code time} benchmark.
   */
  private static final int MAX_WORDS_WALKED = 4;

  private final int size;
  private final long[] words;

  /** Node i holds the number of holes in the words from {@code i & (i + 1)} to i, inclusive. */
  private final int[] nodes;

  /** Creates a row of {@code size} ≥ 1 cells, all live. */
  FenwickTree(int size) {
    this.size = size;
    words = new Bitmap(size).words();
    nodes = new int[words.length];
  }

  int size() {
    return size;
  }

  /** Returns the bitmap of live cells. */
  long[] words() {
    return words;
  }

  /**
   * Returns the number of holes in the {@code Integer.lowestOneBit(word)} words just before {@code
   * word}.
   */
  int holesJustBefore(int word) {
    return nodes[word - 1];
  }

  /** Returns the number of live cells before {@code cell}. */
  int rankOf(int cell) {
    int word = cell >> Bitmap.WORD_SHIFT;
    // Java takes a long's shift distance modulo 64, which gives the cell's bit within its word.
    long below = (1L << cell) - 1;
    return liveBefore(word) + Long.bitCount(words[word] & below);
  }

  /**
   * Returns the live cell that has the given rank. {@code guess} is an estimate of that cell. It
   * affects only the speed, and may be outside the row.
   */
  int find(int rank, int guess) {
    int guessed = guess >= 0 && guess < size ? guess >> Bitmap.WORD_SHIFT : search(rank);
    int word = guessed;
    int rest = rank - liveBefore(word);
    while (rest < 0 && isShortWalk(word, guessed)) {
      rest += Long.bitCount(words[--word]);
    }
    while (rest >= Long.bitCount(words[word]) && isShortWalk(guessed, word)) {
      rest -= Long.bitCount(words[word++]);
    }
    if (rest < 0 || rest >= Long.bitCount(words[word])) {
      word = search(rank);
      rest = rank - liveBefore(word);
    }
    return (word << Bitmap.WORD_SHIFT) + Bitmap.select(words[word], rest);
  }

  private static boolean isShortWalk(int lowWord, int highWord) {
    return highWord - lowWord < MAX_WORDS_WALKED;
  }

  /** Removes a live cell, which becomes a hole. */
  void remove(int cell) {
    int word = cell >> Bitmap.WORD_SHIFT;
    assert (words[word] & 1L << cell) != 0 : "the cell is a hole already";
    words[word] ^= 1L << cell;
    for (int node = word; node < nodes.length; node |= node + 1) {
      nodes[node]++;
    }
  }

  private int liveBefore(int word) {
    int live = word << Bitmap.WORD_SHIFT;
    for (int end = word; end > 0; end &= end - 1) {
      live -= nodes[end - 1];
    }
    return live;
  }

  /** Returns the word that contains the live cell with the given rank. */
  private int search(int rank) {
    int word = 0;
    int rest = rank;
    for (int span = Integer.highestOneBit(nodes.length); span > 0; span >>= 1) {
      int end = word + span;
      int live = end < nodes.length ? (span << Bitmap.WORD_SHIFT) - nodes[end - 1] : size;
      if (rest >= live) {
        rest -= live;
        word = end;
      }
    }
    return word;
  }
}
