package dev.countout.fast;

import java.util.Arrays;

/**
 * Records which seats of a circle are live (not yet removed). Each seat is one bit, and each word
 * (a {@code long}) holds 64 seats.
 */
final class Bitmap {
  static final int WORD_SHIFT = 6;

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long BYTE_FLAGS = EACH_BYTE << 7;
  private static final long LOW_OF_PAIRS = 0x5555555555555555L;
  private static final long LOW_OF_NIBBLES = 0x3333333333333333L;
  private static final long LOW_OF_BYTES = 0x0F0F0F0F0F0F0F0FL;

  /**
   * A lookup table for one byte b. Number its set bits 0, 1, 2 and so on, from the lowest. Then
   * cell {@code 8 * b + r} holds the position of number r.
   */
  private static final byte[] SELECT_IN_BYTE = selectInByte();

  /** Bit i of word w is set while the seat of index 64 w + i is live. */
  private final long[] words;

  private final int size;

  /** Creates a circle of {@code size} ≥ 1 seats, all live. */
  Bitmap(int size) {
    assert size >= 1;
    this.size = size;
    words = new long[Level.blocks(size, WORD_SHIFT)];
    Arrays.fill(words, -1L);
    // Clear the bits beyond the last seat. Java takes a long's shift distance modulo 64.
    words[words.length - 1] >>>= -size;
  }

  int size() {
    return size;
  }

  /** Returns the internal array of words, not a copy, so that hot loops can read and change it. */
  long[] words() {
    return words;
  }

  /**
   * Returns the indices of the live seats in ascending order. There must be {@code live} of them.
   */
  int[] liveIndices(int live) {
    int[] indices = new int[live];
    int filled = 0;
    for (int word = 0; word < words.length; word++) {
      filled = copyIndices(word, indices, filled);
    }
    return indices;
  }

  /**
   * Writes the indices of one word's live seats to {@code indices}, starting at cell {@code
   * filled}, and returns the next free cell. This is a separate method so that the JVM compiles it
   * early, after a few hundred calls.
   */
  private int copyIndices(int word, int[] indices, int filled) {
    int cell = filled;
    for (long bits = words[word]; bits != 0; bits &= bits - 1) {
      indices[cell++] = (word << WORD_SHIFT) + Long.numberOfTrailingZeros(bits);
    }
    return cell;
  }

  /**
   * Returns the number of live seats in a block of 2^shift seats. A block must be at least one word
   * long. It may lie partly or wholly beyond the last seat.
   */
  int liveIn(int block, int shift) {
    assert shift >= WORD_SHIFT;
    int first = block << (shift - WORD_SHIFT);
    int end = Math.min(words.length, first + (1 << (shift - WORD_SHIFT)));
    int live = 0;
    for (int word = first; word < end; word++) {
      live += Long.bitCount(words[word]);
    }
    return live;
  }

  /**
   * Returns the bit number (0 to 63) of the set bit that has {@code rank} set bits below it. The
   * code has no branches.
   */
  static int select(long bits, int rank) {
    return select(bits, byteTotals(bits), rank);
  }

  /**
   * Does the same as {@link #select(long, int)}, for a word whose {@link #byteTotals} are already
   * known. One subtraction compares the rank with all eight totals, and leaves a flag on each byte
   * that lies entirely below the wanted bit. The wanted bit is in the first byte with no flag, and
   * a lookup table finds it there.
   *
   * <p>For example, if the three lowest bytes have 3, 0 and 5 bits set, their totals are 3, 3 and
   * 8. Rank 4 flags the first two bytes, so the wanted bit has rank 4 − 3 = 1 in the third byte.
   */
  static int select(long bits, long totals, int rank) {
    assert rank >= 0 && rank < Long.bitCount(bits) && totals == byteTotals(bits);
    int shift = Long.bitCount(((rank * EACH_BYTE | BYTE_FLAGS) - totals) & BYTE_FLAGS) * Byte.SIZE;
    int rankInByte = rank - ((int) (totals << Byte.SIZE >>> shift) & 0xFF);
    return shift + SELECT_IN_BYTE[((int) (bits >>> shift) & 0xFF) * Byte.SIZE + rankInByte];
  }

  /**
   * Returns eight running totals, one per byte: byte i of the result is the number of set bits in
   * bytes 0 to i of {@code bits}. The usual parallel bit count ("sideways addition") counts the
   * bits of each byte, and one multiplication turns those counts into running totals.
   */
  static long byteTotals(long bits) {
    long counts = bits - (bits >>> 1 & LOW_OF_PAIRS);
    counts = (counts & LOW_OF_NIBBLES) + (counts >>> 2 & LOW_OF_NIBBLES);
    return ((counts + (counts >>> 4)) & LOW_OF_BYTES) * EACH_BYTE;
  }

  private static byte[] selectInByte() {
    byte[] table = new byte[256 * Byte.SIZE];
    for (int value = 0; value < 256; value++) {
      int cell = value * Byte.SIZE;
      for (int rest = value; rest != 0; rest &= rest - 1) {
        table[cell++] = (byte) Integer.numberOfTrailingZeros(rest);
      }
    }
    return table;
  }
}
