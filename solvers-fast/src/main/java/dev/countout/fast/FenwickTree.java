package dev.countout.fast;

/**
 * A row of cells, each live or a hole, that turns a cell into its rank among the live ones and a
 * rank back into its cell. Each takes O(log N), and the row takes 1.5 bits a cell.
 *
 * <p>The cells are the bits of a bitmap, and a Fenwick tree counts the holes in its words. Counting
 * the holes before a given word takes loads that do not depend on one another, whereas each load of
 * a search from the root waits for the one before. So {@link #find} starts from a guess, and
 * searches only when the guess is far out.
 */
final class FenwickTree {
  /**
   * The most words that {@link #find} walks from a guess before it searches instead. Chosen
   * roughly, by editing it between runs of {@code time}.
   */
  private static final int MAX_WALK = 4;

  private final int size;
  private final long[] words;

  /** Node i holds the holes in the words from {@code i & (i + 1)} to i. */
  private final int[] nodes;

  /** Makes a row of {@code size} ≥ 1 live cells. */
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

  /** Returns the holes in the {@code Integer.lowestOneBit(word)} words before {@code word}. */
  int holesJustBefore(int word) {
    return nodes[word - 1];
  }

  /** Returns the number of live cells before {@code cell}. */
  int rankOf(int cell) {
    int word = cell >> Bitmap.WORD_SHIFT;
    long below =
        (1L << cell) - 1; // A long is shifted modulo 64, so by the cell's place in its word.
    return liveBefore(word) + Long.bitCount(words[word] & below);
  }

  /** Returns the live cell of a rank. Any guess gives the right answer. */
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
    return highWord - lowWord < MAX_WALK;
  }

  /** Makes a live cell a hole. */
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

  /** Returns the word that holds the live cell of a rank. */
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
