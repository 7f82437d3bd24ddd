package dev.countout.fast;

import java.util.Arrays;

/** The live seats of a circle, at one bit a seat and 64 seats to a word. */
final class Bitmap {
  static final int WORD_SHIFT = 6;

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long BYTE_FLAGS = EACH_BYTE << 7;
  private static final long LOW_OF_PAIRS = 0x5555555555555555L;
  private static final long LOW_OF_NIBBLES = 0x3333333333333333L;
  private static final long LOW_OF_BYTES = 0x0F0F0F0F0F0F0F0FL;

  /** Cell {@code 8 * b + r} is the position of the set bit of rank r in the byte b. */
  private static final byte[] SELECT_IN_BYTE = selectInByte();

  /** Bit i of word w is set while the seat of index 64 w + i is live. */
  private final long[] words;

  private final int size;

  /** Makes a circle of {@code size} ≥ 1 live seats. */
  Bitmap(int size) {
    assert size >= 1;
    this.size = size;
    words = new long[Level.blocks(size, WORD_SHIFT)];
    Arrays.fill(words, -1L);
    words[words.length - 1] >>>= -size; // Shifts are modulo 64: this clears the bits past the end.
  }

  int size() {
    return size;
  }

  /** Returns the words themselves, for the loops that sweep them. */
  long[] words() {
    return words;
  }

  /** Returns the indices of the live seats in order, given how many there are. */
  int[] liveIndices(int live) {
    int[] indices = new int[live];
    int filled = 0;
    for (int word = 0; word < words.length; word++) {
      filled = copyIndices(word, indices, filled);
    }
    return indices;
  }

  /** This is a method of its own so that the JVM compiles it after a few hundred words. */
  private int copyIndices(int word, int[] indices, int filled) {
    int cell = filled;
    for (long bits = words[word]; bits != 0; bits &= bits - 1) {
      indices[cell++] = (word << WORD_SHIFT) + Long.numberOfTrailingZeros(bits);
    }
    return cell;
  }

  /**
   * Counts the live seats in a block of 2^shift seats, of a word or more. It may be past the end.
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
   * Returns the position of the set bit that has {@code rank} set bits below it, with no branch.
   */
  static int select(long bits, int rank) {
    return select(bits, byteTotals(bits), rank);
  }

  /**
   * Does {@link #select(long, int)}, given the word's {@link #byteTotals}. Subtracting them all
   * from the rank at once leaves a flag on each byte that lies wholly below the wanted bit, and a
   * table finishes inside the next byte.
   *
   * <p>If the low bytes have 3, 0 and 5 bits set, their totals are 3, 3 and 8. Rank 4 flags the
   * first two, so the bit is the one of rank 4 − 3 = 1 in the third byte.
   */
  static int select(long bits, long totals, int rank) {
    assert rank >= 0 && rank < Long.bitCount(bits) && totals == byteTotals(bits);
    int shift = Long.bitCount(((rank * EACH_BYTE | BYTE_FLAGS) - totals) & BYTE_FLAGS) * Byte.SIZE;
    int rankInByte = rank - ((int) (totals << Byte.SIZE >>> shift) & 0xFF);
    return shift + SELECT_IN_BYTE[((int) (bits >>> shift) & 0xFF) * Byte.SIZE + rankInByte];
  }

  /**
   * Returns, in each byte, the set bits in that byte and those below it. Sideways addition counts
   * the bits of each byte, and one multiplication makes those running totals.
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
