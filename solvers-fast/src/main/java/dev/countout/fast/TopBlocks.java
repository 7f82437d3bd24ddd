package dev.countout.fast;

import java.util.Arrays;

/**
 * The top of a {@link SeatTree}: takes a rank to one of up to 64 blocks at once, where levels would
 * take six halvings, each waiting for the search before.
 *
 * <p>The live seats before each block are <i>settled</i> after every round of 205 searches. Within
 * a round, the new holes are counted in bytes: one long for the eight groups of eight blocks, and
 * one for the blocks of each group. A hole in block 19, which is block 3 of group 2, adds 1 to
 * bytes 3 to 7 of the first long, and to bytes 4 to 7 of group 2's. The new holes before a block
 * are then the sum of two bytes.
 *
 * <p>A table of ranges of ranks gives the block. Holes only ever move a rank to a later block, so
 * an old table errs low, and a short walk mends that. The walk is rare, so the processor predicts
 * that there is none, and no search waits for another.
 */
final class TopBlocks {
  static final int BITS = 6;

  /** Five rounds make a batch, and a round's holes fit a byte. */
  private static final int ROUND = 205;

  private static final int RANGE_BITS = 10;
  private static final long EACH_LATER_BYTE = 0x0101010101010100L;

  /** Log₂ of the seats in a block. */
  private final int shift;

  private final int blocks;

  /** The live seats before each block as last settled, and then a number past every rank. */
  private final int[] before;

  private final long[] holesInGroup = new long[Long.BYTES];

  /** For each range of 2^rangeShift ranks, a block that is not past theirs. */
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

  /** Turns ranks into {@linkplain Level positions} within blocks, in order and in place. */
  void descend(int[] ranks, int count) {
    if (areGuessesStale()) {
      guess();
    }
    for (int from = 0; from < count; from += ROUND) {
      settle(round(ranks, from, Math.min(count, from + ROUND)));
    }
    live -= count;
  }

  private boolean areGuessesStale() {
    return liveAtGuess - live > 1 << rangeShift;
  }

  /** Returns the new holes before each group, a byte to each. */
  private long round(int[] ranks, int from, int to) {
    long groups = 0;
    for (int i = from; i < to; i++) {
      int rank = ranks[i];
      int block = guesses[rank >>> rangeShift];
      while (rank >= before[block + 1] - ROUND && rank >= liveBefore(block + 1, groups)) {
        block++;
      }
      ranks[i] = (block << shift) + rank - liveBefore(block, groups);
      // A long is shifted modulo 64, so these shift by the byte of the group and of the block.
      groups += EACH_LATER_BYTE << (block & -Byte.SIZE);
      holesInGroup[block >> 3] += EACH_LATER_BYTE << (block << 3);
    }
    return groups;
  }

  private int liveBefore(int block, long groups) {
    long holes = (groups >>> (block & -Byte.SIZE)) + (holesInGroup[block >> 3] >>> (block << 3));
    return before[block] - ((int) holes & 0xFF);
  }

  private void settle(long groups) {
    for (int block = 1; block < blocks; block++) {
      before[block] = liveBefore(block, groups);
    }
    Arrays.fill(holesInGroup, 0);
  }

  private void guess() {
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
