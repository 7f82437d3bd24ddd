package dev.countout.core;

import java.math.BigInteger;

/** The squares or the cubes, from 1 on. */
final class Powers extends Growing.Formula {
  /** The least number whose cube is past a long. */
  private static final int FIRST_HUGE = 1 << 21;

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
    return base < FIRST_HUGE ? base * base * base : base * base % live * base + live;
  }

  @Override
  BigInteger exact(int index, long walked) {
    return BigInteger.valueOf(index + 1L).pow(exponent);
  }

  @Override
  double roughly(double index) {
    return Math.pow(index + 1, exponent);
  }

  @Override
  public String toString() {
    return exponent == 2 ? "squares" : "cubes";
  }
}
