package dev.countout.fast;

import java.math.BigInteger;

/**
 * Estimates the steps of work that {@link Jumps} takes. With fewer than K seats live every turn
 * wraps round; with more, a lap takes away one seat in K.
 */
final class JumpCost {
  private static final double STEPS_TO_BEGIN = 10;
  private static final double STEPS_PER_LAP = 1.5;
  private static final double STEPS_PER_BIG_LAP = 20;
  private static final double BITS_PER_STEP = 16;

  /** Numbers are cut to this length, well within a double's range, before they are divided. */
  private static final int DOUBLE_BITS = 512;

  private JumpCost() {}

  /** Returns the cost of following a seat through the first {@code turn} turns. */
  static double of(long size, long k, long turn) {
    long live = size - turn + 1;
    long lapsEnd = Math.max(live, Math.min(size, k));
    double laps = k * Math.log((double) size / (double) lapsEnd);
    return STEPS_TO_BEGIN + STEPS_PER_LAP * ((double) (lapsEnd - live) + laps);
  }

  static double of(BigInteger size, long k, BigInteger turn) {
    if (Jumps.fitsLong(size)) {
      return of(size.longValue(), k, turn.longValue());
    }
    BigInteger live = size.subtract(turn).add(BigInteger.ONE);
    BigInteger lapsEnd = live.max(BigInteger.valueOf(k));
    double laps = 1 + k * logRatio(size, lapsEnd);
    return STEPS_PER_LAP * lapsEnd.subtract(live).doubleValue()
        + (STEPS_PER_BIG_LAP + size.bitLength() / BITS_PER_STEP) * laps;
  }

  /** Returns ln(large / small), accurate when they are close or past the range of a double. */
  private static double logRatio(BigInteger large, BigInteger small) {
    int doublings = Math.max(0, large.bitLength() - small.bitLength() - 1);
    int excess = Math.max(0, large.bitLength() - DOUBLE_BITS);
    BigInteger base = small.shiftLeft(doublings);
    double surplus = large.subtract(base).shiftRight(excess).doubleValue();
    return doublings * Math.log(2) + Math.log1p(surplus / base.shiftRight(excess).doubleValue());
  }
}
