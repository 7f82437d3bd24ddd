package dev.countout.core;

import java.math.BigInteger;

/** Range checks that name the bad value. */
final class Bounds {
  private Bounds() {}

  static void require(String name, long value, long least, long most) {
    if (value < least || value > most) {
      throw outside(name, value, least, most);
    }
  }

  static void require(String name, BigInteger value, BigInteger least, BigInteger most) {
    if (value.compareTo(least) < 0 || value.compareTo(most) > 0) {
      throw outside(name, value, least, most);
    }
  }

  private static IllegalArgumentException outside(
      String name, Number value, Number least, Number most) {
    return new IllegalArgumentException(
        name + " must be from " + least + " to " + most + ", not " + value);
  }
}
