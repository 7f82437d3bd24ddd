package dev.countout.core;

import java.math.BigInteger;

/** Steps that form an arithmetic progression with a non-zero difference. */
final class Progression extends GrowingSteps.Formula {
  private final long first;
  private final long difference;

  /** The last index whose step is within ±{@link Long#MAX_VALUE}. */
  private final long lastInRange;

  Progression(long first, long second) {
    this.first = requireLegal(first);
    BigInteger gap = BigInteger.valueOf(requireLegal(second)).subtract(BigInteger.valueOf(first));
    BigInteger max = BigInteger.valueOf(Long.MAX_VALUE);
    Bounds.require("the difference of the steps", gap, max.negate(), max);
    difference = gap.longValue();
    BigInteger distanceToOverflow = max.subtract(BigInteger.valueOf(first * gap.signum()));
    lastInRange = distanceToOverflow.divide(gap.abs()).min(max).longValue();
  }

  @Override
  long step(int index, int live) {
    if (index <= lastInRange) {
      return first + difference * index;
    }
    long remainder = Math.floorMod(first % live + difference % live * index, live);
    return difference > 0 ? remainder + live : remainder - live;
  }

  @Override
  BigInteger exact(int index, long iteratorValue) {
    return BigInteger.valueOf(difference)
        .multiply(BigInteger.valueOf(index))
        .add(BigInteger.valueOf(first));
  }

  @Override
  double approximateStep(double index) {
    return (double) first + (double) difference * index;
  }

  @Override
  void requireNoZero(int used) {
    long index = -first / difference;
    if (first % difference == 0 && index > 0 && index < used) {
      throw new IllegalArgumentException(
          "the steps "
              + this
              + " reach 0 at step "
              + (index + 1)
              + ", but the game uses "
              + used
              + " steps");
    }
  }

  @Override
  public String toString() {
    return first + "," + (first + difference) + ",...";
  }
}
