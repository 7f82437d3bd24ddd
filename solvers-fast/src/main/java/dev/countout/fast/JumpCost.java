package dev.countout.fast;

import java.math.BigInteger;

/**
 * Estimates the work of a query to {@link Jumps}, by counting how often the followed seat's offset
 * wraps around the circle. With fewer than K live seats, it wraps at every turn. With more live
 * seats, it wraps once per lap, and each lap removes one seat in K.
 */
final class JumpCost {
  private static final double WORK_TO_BEGIN = 10;
  private static final double WORK_PER_LAP = 1.5;
  private static final double WORK_PER_BIG_LAP = 20;

  /**
   * A lap that uses {@code BigInteger} costs one extra unit of work for each group of this many
   * bits in N.
   */
  private static final double BITS_PER_UNIT = 16;

  /**
   * Numbers are shifted down to at most this many bits before they are divided as doubles, so that
   * the conversion to double cannot overflow.
   */
  private static final int DOUBLE_BITS = 512;

  private JumpCost() {}

  /** Returns the work of following a seat through the first {@code turn} turns. */
  static double of(long size, long k, long turn) {
    long live = size - turn + 1;
    long lapsEnd = Math.max(live, Math.min(size, k));
    double laps = k * Math.log((double) size / (double) lapsEnd);
    return WORK_TO_BEGIN + WORK_PER_LAP * ((double) (lapsEnd - live) + laps);
  }

  static double of(BigInteger size, long k, BigInteger turn) {
    if (Jumps.fitsLong(size)) {
      return of(size.longValue(), k, turn.longValue());
    }
    BigInteger live = size.subtract(turn).add(BigInteger.ONE);
    BigInteger lapsEnd = live.max(BigInteger.valueOf(k));
    double laps = 1 + k * logRatio(size, lapsEnd);
    return WORK_PER_LAP * lapsEnd.subtract(live).doubleValue()
        + (WORK_PER_BIG_LAP + size.bitLength() / BITS_PER_UNIT) * laps;
  }

  /**
   * Returns ln(large / small). The result is accurate even when the two numbers are nearly equal,
   * or too large for a double.
   */
  private static double logRatio(BigInteger large, BigInteger small) {
    int doublings = Math.max(0, large.bitLength() - small.bitLength() - 1);
    int excess = Math.max(0, large.bitLength() - DOUBLE_BITS);
    BigInteger base = small.shiftLeft(doublings);
    double surplus = large.subtract(base).shiftRight(excess).doubleValue();
    return doublings * Math.log(2) + Math.log1p(surplus / base.shiftRight(excess).doubleValue());
  }
}
