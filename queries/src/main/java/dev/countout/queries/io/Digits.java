package dev.countout.queries.io;

import java.nio.ByteBuffer;

/**
 * Converts numbers to decimal digits, with eight digits packed into one long.
 *
 * <p>Each digit takes one byte, and the first digit is in the low byte, so storing the long in
 * little-endian order writes the digits in reading order. The number 4,071 becomes the bytes {@code
 * 0 0 0 0 4 0 7 1}. Its leading zeros are the low bytes of the long, so one shift removes them.
 */
final class Digits {
  /** The smallest number that has more than eight digits. */
  static final int LIMIT = 100_000_000;

  private static final long ASCII_ZEROS = 0x3030303030303030L;

  /**
   * A bit in the byte of the last digit. Setting it stops that digit from being trimmed as a
   * leading zero, so that 0 is written as "0".
   */
  private static final long LAST_DIGIT = 1L << 56;

  private static final int TEN_THOUSAND = 10_000;

  /** {@code FOUR_DIGITS[n]} holds the four digits of n, one in each byte. */
  private static final int[] FOUR_DIGITS = fourDigits();

  private Digits() {}

  /** Returns the eight digits of a value from 0 to {@link #LIMIT} − 1. */
  static long of(int value) {
    int high = value / TEN_THOUSAND;
    return FOUR_DIGITS[high] | (long) FOUR_DIGITS[value - high * TEN_THOUSAND] << Integer.SIZE;
  }

  /**
   * Writes the digits without their leading zeros, and returns the index after the last digit. It
   * always overwrites eight bytes, even for a short number.
   */
  static int putTrimmed(ByteBuffer littleEndian, int at, long digits) {
    int zeroBits = Long.numberOfTrailingZeros(digits | LAST_DIGIT) & -Byte.SIZE;
    littleEndian.putLong(at, (digits | ASCII_ZEROS) >>> zeroBits);
    return at + Long.BYTES - (zeroBits >> 3);
  }

  /** Writes all eight digits, and returns the index after the last one. */
  static int putAll(ByteBuffer littleEndian, int at, long digits) {
    littleEndian.putLong(at, digits | ASCII_ZEROS);
    return at + Long.BYTES;
  }

  private static int[] fourDigits() {
    int[] table = new int[TEN_THOUSAND];
    for (int value = 1; value < table.length; value++) {
      table[value] = table[value / 10] >>> Byte.SIZE | (value % 10) << 24;
    }
    return table;
  }
}
