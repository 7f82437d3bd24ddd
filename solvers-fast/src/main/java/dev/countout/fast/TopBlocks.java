package dev.countout.fast;

import java.util.Arrays;

/**
 * The top stage of a large {@link SeatTree}. It divides the circle into at most 64 blocks, and
 * finds the block that contains a given rank in one step. Binary tree levels would need six steps
 * for this, and in each step a search would have to wait for the previous search to update the
 * node.
 *
 * <p>An array holds the number of live seats before each block. The array is updated only after
 * each <i>round</i> of 205 searches. During a round, the new holes (removed seats) are counted in
 * single bytes, packed into longs. The blocks form eight groups of eight. One long counts the new
 * holes before each group, and each group has a long that counts the new holes before each of its
 * blocks. For example, block 19 is block 3 of group 2. A hole in that block adds 1 to bytes 3 to 7
 * of the first long, and to bytes 4 to 7 of the long of group 2. The number of new holes before any
 * block is then the sum of two bytes.
 *
 * <p>A lookup table gives a first guess at the block for each range of ranks. New holes can only
 * move a rank to a later block, so an outdated guess is never too high, and a short forward scan
 * corrects it. The scan is rarely needed, so the processor predicts that there is none, and starts
 * each search without waiting for the previous one.
 */
final class TopBlocks {
  /** Log₂ of the maximum number of blocks. */
  static final int BITS = 6;

  /**
   * Five rounds of this length cover a batch, and the number of holes made in a round fits in a
   * byte.
   */
  private static final int SEARCHES_PER_ROUND = 205;

  private static final int RANGE_BITS = 10;
  private static final long EACH_LATER_BYTE = 0x0101010101010100L;

  /** Log₂ of the number of seats in a block. */
  private final int shift;

  private final int blocks;

  /**
   * The number of live seats before each block, at the start of the current round. The extra last
   * cell is a sentinel that is greater than every rank.
   */
  private final int[] before;

  /** For each group, byte b counts this round's holes in the group's blocks before block b. */
  private final long[] holesInGroup = new long[Long.BYTES];

  /** For each range of 2^rangeShift ranks, a lower bound on the block that contains those ranks. */
  private final byte[] guesses = new byte[1 << RANGE_BITS];

  private int rangeShift;
  private int live;
  private int liveAtGuess = Integer.MAX_VALUE;

  TopBlocks(Bitmap seats, int shift) {
    this.shift = shift;
    blocks = Level.blocks(seats.size(), shift);
    assert blocks <= 1 << BITS;
    before = new int[blocks + 1];
    for (int block = 0; block < blocks; block++) {
      before[block] = live;
      live += seats.liveIn(block, shift);
    }
    before[blocks] = Integer.MAX_VALUE;
  }

  /**
   * Overwrites each of the first {@code count} ranks, in order, with its {@linkplain Level
   * position}: the first index of its block, plus its rank within that block. Each seat is counted
   * as removed before the next search.
   */
  void descend(int[] ranks, int count) {
    if (areGuessesStale()) {
      rebuildGuesses();
    }
    for (int from = 0; from < count; from += SEARCHES_PER_ROUND) {
      applyNewHoles(descendRound(ranks, from, Math.min(count, from + SEARCHES_PER_ROUND)));
    }
    live -= count;
  }

  private boolean areGuessesStale() {
    return liveAtGuess - live > 1 << rangeShift;
  }

  /**
   * Runs one round of searches. Returns a long in which byte g is the number of holes that the
   * round made before group g.
   */
  private long descendRound(int[] ranks, int from, int to) {
    long groups = 0;
    for (int i = from; i < to; i++) {
      int rank = ranks[i];
      int block = guesses[rank >>> rangeShift];
      while (rank >= before[block + 1] - SEARCHES_PER_ROUND
          && rank >= liveBefore(block + 1, groups)) {
        block++;
      }
      ranks[i] = (block << shift) + rank - liveBefore(block, groups);
      // Java takes a long's shift distance modulo 64. So the first line shifts by one byte per
      // group, and the second by one byte per block within the group.
      groups += EACH_LATER_BYTE << (block & -Byte.SIZE);
      holesInGroup[block >> 3] += EACH_LATER_BYTE << (block << 3);
    }
    return groups;
  }

  private int liveBefore(int block, long groups) {
    long holes = (groups >>> (block & -Byte.SIZE)) + (holesInGroup[block >> 3] >>> (block << 3));
    return before[block] - ((int) holes & 0xFF);
  }

  /** Ends a round: subtracts its holes from {@link #before}, and resets the byte counters. */
  private void applyNewHoles(long groups) {
    for (int block = 1; block < blocks; block++) {
      before[block] = liveBefore(block, groups);
    }
    Arrays.fill(holesInGroup, 0);
  }

  private void rebuildGuesses() {
    liveAtGuess = live;
    rangeShift = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(live) - RANGE_BITS);
    int block = 0;
    for (int range = 0; range <= (live - 1) >> rangeShift; range++) {
      while (before[block + 1] <= range << rangeShift) {
        block++;
      }
      guesses[range] = (byte) block;
    }
  }
}
