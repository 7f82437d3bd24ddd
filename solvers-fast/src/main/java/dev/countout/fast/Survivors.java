package dev.countout.fast;

import dev.countout.core.Josephus;
import java.math.BigInteger;
import java.util.function.Supplier;

/**
 * The survivors of one K in ever larger circles. A circle of m + 1 is that of m after one turn, so
 * the survivor's distance from the first seat counted goes from d to (d + K) mod (m + 1).
 */
final class Survivors implements Supplier<BigInteger> {
  static final double WORK = 2;

  private final long step;
  private final long start;

  /** 1 if the opening seat is first out, which leaves the plain game of the others. */
  private final int gone;

  private long size;
  private long distance = -1;

  /** Begins with a game that {@link #follows} accepts. */
  Survivors(Josephus first) {
    step = first.constantStep().orElseThrow();
    start = first.opening().seat().longValue();
    gone = first.opening().isFirstOut() ? 1 : 0;
    size = first.size().longValue() - 1;
  }

  /** Returns whether a game's step stays constant however it grows, and its sums fit a long. */
  static boolean follows(Josephus game) {
    return game.steps().constant().isPresent()
        && game.reverseEvery().isEmpty()
        && game.size().bitLength() < Long.SIZE - 2;
  }

  @Override
  public BigInteger get() {
    long live = ++size - gone;
    if (live == 0) {
      return BigInteger.ONE;
    }
    long k = Math.abs(step);
    distance = distance < 0 ? Jumps.indexAt(live, k, live) : (distance + k % live) % live;
    return BigInteger.valueOf(
        Math.floorMod(start - 1 + Long.signum(step) * (distance + gone), size) + 1);
  }
}
