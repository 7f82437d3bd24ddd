package dev.countout.core;

import java.math.BigInteger;

/**
 * Checks that an argument is in a range, including both ends. A failed check throws an {@link
 * IllegalArgumentException} whose message shows the range and the bad value.
 */
final class Bounds {
  private Bounds() {}

  static void require(String name, long value, long min, long max) {
    if (value < min || value > max) {
      throw outOfRange(name, value, min, max);
    }
  }

  static void require(String name, BigInteger value, BigInteger min, BigInteger max) {
    if (value.compareTo(min) < 0 || value.compareTo(max) > 0) {
      throw outOfRange(name, value, min, max);
    }
  }

  private static IllegalArgumentException outOfRange(
      String name, Number value, Number min, Number max) {
    return new IllegalArgumentException(
        name + " must be from " + min + " to " + max + ", not " + value);
  }
}
