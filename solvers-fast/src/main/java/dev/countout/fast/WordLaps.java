package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Plays a game with a constant K by scanning the bitmap one 64-bit word at a time, lap after lap,
 * and removing every K-th live seat. It needs no tree.
 */
final class WordLaps implements Laps {
  /**
   * The largest K for which stepping over set bits one by one is faster than {@link Bitmap#select}.
   * The value is a rough choice, made by trying values with the {@code time} benchmark.
   */
  private static final int MAX_WALKED_STEP = 5;

  private final long[] words;
  private final int step;
  private int word;

  /**
   * The number of live seats between the start of {@code word} and the next seat to be removed.
   * That seat may be in a later word.
   */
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
      skipToNextRemoval();
      filled =
          step <= MAX_WALKED_STEP ? walk(indices, filled, count) : select(indices, filled, count);
    }
  }

  /**
   * Advances to the word that contains the next seat to be removed. Stops early at the next
   * multiple of 256 words, or at the end of the bitmap, where it wraps to word 0.
   *
   * <p>The early stop avoids deoptimization. The JIT compiler leaves out a branch that it has never
   * seen taken, and must recompile the method if the branch is taken later. The end of the bitmap
   * is reached too rarely for the compiler to see it in time. So the same loop exit is also taken
   * at every 256th word, and the wrap to word 0 is computed without a branch.
   */
  private void skipToNextRemoval() {
    int at = word;
    int ahead = rank;
    int stop = Math.min(words.length, (at | 0xFF) + 1);
    while (at != stop && ahead >= Long.bitCount(words[at])) {
      ahead -= Long.bitCount(words[at++]);
    }
    word = at & (at - words.length) >> 31;
    rank = ahead;
  }

  /**
   * Removes every K-th live seat from the current word, until the word ends or the batch is full.
   * Writes their indices starting at cell {@code filled}, and returns the next free cell.
   */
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

  /**
   * Does the same as {@link #select}, but counts seats by clearing the lowest set bit once per
   * seat.
   */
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

  /**
   * Clears the K lowest set bits, for K up to 5, without a loop. K never changes during a game, so
   * the branches are always predicted correctly.
   */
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
