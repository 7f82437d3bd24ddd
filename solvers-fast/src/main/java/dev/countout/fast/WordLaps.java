package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Sweeps round the bitmap a word at a time, taking every K-th live seat. It needs no tree. */
final class WordLaps implements Laps {
  /**
   * Up to this K, passing over bits one by one beats selecting. Chosen roughly, by editing it
   * between runs of {@code time}.
   */
  private static final int MAX_WALKED_STEP = 5;

  private final long[] words;
  private final int step;
  private int word;

  /** The rank of the next to leave, counted from the start of {@code word}. It may lie beyond. */
  private int rank;

  WordLaps(Bitmap seats, int step, int rank) {
    words = seats.words();
    this.step = step;
    this.rank = rank;
  }

  @Override
  public void next(IntArrayList batch) {
    int[] indices = batch.elements();
    int count = batch.size();
    int filled = 0;
    while (filled < count) {
      skipToLeaver();
      filled =
          step <= MAX_WALKED_STEP ? walk(indices, filled, count) : select(indices, filled, count);
    }
  }

  /**
   * Moves on to the word that holds the next seat to leave, or to the next multiple of 256 words.
   *
   * <p>The JVM compiles a branch that it has never seen taken as a trap, and must compile the
   * method again when the trap is hit. The end of the bitmap is reached too rarely to be seen in
   * time. So the loop also ends at every 256th word, and the wrap to word 0 has no branch.
   */
  private void skipToLeaver() {
    int at = word;
    int ahead = rank;
    int stop = Math.min(words.length, (at | 0xFF) + 1);
    while (at != stop && ahead >= Long.bitCount(words[at])) {
      ahead -= Long.bitCount(words[at++]);
    }
    word = at & (at - words.length) >> 31;
    rank = ahead;
  }

  /** Takes the current word's leavers, as far as there is room, and returns the cells filled. */
  private int select(int[] indices, int filled, int count) {
    long bits = words[word];
    long staying = bits;
    int live = Long.bitCount(bits);
    int cell = filled;
    int at = rank;
    for (; at < live && cell < count; at += step) {
      int bit = Bitmap.select(bits, at);
      staying ^= 1L << bit;
      indices[cell++] = (word << Bitmap.WORD_SHIFT) + bit;
    }
    words[word] = staying;
    rank = at - (cell - filled);
    return cell;
  }

  /** Does the same as {@link #select}, by clearing the lowest set bit once for each count. */
  private int walk(int[] indices, int filled, int count) {
    long staying = words[word];
    long ahead = dropLowest(staying, rank);
    assert step <= MAX_WALKED_STEP;
    int cell = filled;
    for (; ahead != 0 && cell < count; ahead = dropStep(ahead)) {
      staying ^= Long.lowestOneBit(ahead);
      indices[cell++] = (word << Bitmap.WORD_SHIFT) + Long.numberOfTrailingZeros(ahead);
    }
    words[word] = staying;
    rank += (cell - filled) * (step - 1);
    return cell;
  }

  private static long dropLowest(long bits, int count) {
    long rest = bits;
    for (int dropped = 0; dropped != count && rest != 0; dropped++) {
      rest &= rest - 1;
    }
    return rest;
  }

  /** Drops K bits, for K up to 5, with no loop. The branches go the same way for a whole game. */
  private long dropStep(long bits) {
    long rest = bits & (bits - 1);
    rest = step > 1 ? rest & (rest - 1) : rest;
    rest = step > 2 ? rest & (rest - 1) : rest;
    rest = step > 3 ? rest & (rest - 1) : rest;
    return step > 4 ? rest & (rest - 1) : rest;
  }

  @Override
  public long nextRank() {
    long passed = 0;
    for (int before = 0; before < word; before++) {
      passed += Long.bitCount(words[before]);
    }
    return passed + rank;
  }
}
