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
      if (step <= MAX_WALKED_STEP) {
        skipToNextRemoval();
        filled = walk(indices, filled, count);
      } else {
        filled = select(indices, filled, count);
      }
    }
  }

  /**
   * Returns the word at which a loop over the words must pause: the next multiple of 256, or the
   * end of the bitmap.
   *
   * <p>The JVM leaves out a branch that it has never seen taken, and must compile the method again
   * if that branch is taken later. The end of the bitmap comes too rarely to be seen in time. So
   * the loops also end at every 256th word, and {@link #moveTo} wraps around without a branch.
   */
  private int endOfStretch() {
    return Math.min(words.length, (word | 0xFF) + 1);
  }

  /** Stores the current word and rank. The word just after the last one becomes word 0. */
  private void moveTo(int newWord, int newRank) {
    word = newWord & (newWord - words.length) >> 31;
    rank = newRank;
  }

  /** Moves on to the word that holds the next seat to leave, or to {@link #endOfStretch}. */
  private void skipToNextRemoval() {
    int at = word;
    int ahead = rank;
    int stop = endOfStretch();
    while (at != stop && ahead >= Long.bitCount(words[at])) {
      ahead -= Long.bitCount(words[at++]);
    }
    moveTo(at, ahead);
  }

  /**
   * Removes seats by finding each one with {@link Bitmap#select}, and writes their indices from
   * cell {@code filled} on. It stops when {@code count} cells are full, or at {@link
   * #endOfStretch}. Returns the number of cells that are now full.
   */
  private int select(int[] indices, int filled, int count) {
    int cell = filled;
    int at = word;
    int ahead = rank;
    for (int stop = endOfStretch(); at != stop; at++) {
      long bits = words[at];
      int live = Long.bitCount(bits);
      if (ahead < live) {
        long totals = Bitmap.byteTotals(bits);
        long staying = bits;
        int firstCell = cell;
        do {
          int bit = Bitmap.select(bits, totals, ahead);
          staying ^= 1L << bit;
          indices[cell++] = (at << Bitmap.WORD_SHIFT) + bit;
          ahead += step;
        } while (ahead < live && cell < count);
        words[at] = staying;
        if (cell == count) {
          // The next batch starts in this word again, and must not count the seats that just left.
          ahead -= cell - firstCell;
          break;
        }
      }
      ahead -= live;
    }
    moveTo(at, ahead);
    return cell;
  }

  /**
   * Does the same as {@link #select} for the current word only. It counts seats by clearing the
   * lowest set bit once per seat.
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
