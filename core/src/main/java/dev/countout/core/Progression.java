package dev.countout.core;

import java.math.BigInteger;

/** Steps with one difference between each and the next, which is not 0. */
final class Progression extends Growing.Formula {
  private final long first;
  private final long difference;

  /** The last index whose step is within ±{@link Long#MAX_VALUE}. */
  private final long lastInRange;

  Progression(long first, long second) {
    this.first = requireLegal(first);
    BigInteger gap = BigInteger.valueOf(requireLegal(second)).subtract(BigInteger.valueOf(first));
    BigInteger most = BigInteger.valueOf(Long.MAX_VALUE);
    Bounds.require("the difference of the steps", gap, most.negate(), most);
    difference = gap.longValue();
    BigInteger room = most.subtract(BigInteger.valueOf(first * gap.signum()));
    lastInRange = room.divide(gap.abs()).min(most).longValue();
  }

  @Override
  long step(int index, int live) {
    if (index <= lastInRange) {
      return first + difference * index;
    }
    long rest = Math.floorMod(first % live + difference % live * index, live);
    return difference > 0 ? rest + live : rest - live;
  }

  @Override
  BigInteger exact(int index, long walked) {
    return BigInteger.valueOf(difference)
        .multiply(BigInteger.valueOf(index))
        .add(BigInteger.valueOf(first));
  }

  @Override
  double roughly(double index) {
    return (double) first + (double) difference * index;
  }

  @Override
  void requireNoZero(int used) {
    long index = -first / difference;
    if (first % difference == 0 && index > 0 && index < used) {
      throw new IllegalArgumentException(
          "the steps " + this + " reach 0 at step " + (index + 1) + " of the game's " + used);
    }
  }

  @Override
  public String toString() {
    return first + "," + (first + difference) + ",...";
  }
}
