package dev.countout.core;

import java.math.BigInteger;

/** The steps 1, 4, 9, ... (squares) or 1, 8, 27, ... (cubes). */
final class Powers extends GrowingSteps.Formula {
  /** The smallest number whose cube does not fit in a long. */
  private static final int FIRST_OVERFLOWING_BASE = 1 << 21;

  private final int exponent;

  Powers(int exponent) {
    this.exponent = exponent;
  }

  @Override
  long step(int index, int live) {
    long base = index + 1L;
    if (exponent == 2) {
      return base * base;
    }
    return base < FIRST_OVERFLOWING_BASE ? base * base * base : base * base % live * base + live;
  }

  @Override
  BigInteger exact(int index, long iteratorValue) {
    return BigInteger.valueOf(index + 1L).pow(exponent);
  }

  @Override
  double approximateStep(double index) {
    return Math.pow(index + 1, exponent);
  }

  @Override
  public String toString() {
    return exponent == 2 ? "squares" : "cubes";
  }
}
