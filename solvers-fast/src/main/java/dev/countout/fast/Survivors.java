package dev.countout.fast;

import dev.countout.core.Josephus;
import java.math.BigInteger;
import java.util.function.Supplier;

/**
 * Supplies the survivors of circles of N, N + 1, N + 2, ... seats, all with the same K. After one
 * turn, a circle of m + 1 seats becomes a circle of m seats. So if the survivor of m seats is at
 * distance d from the first seat counted, the survivor of m + 1 seats is at distance (d + K) mod (m
 * + 1).
 */
final class Survivors implements Supplier<BigInteger> {
  static final double WORK = 2;

  private final long step;
  private final long start;

  /**
   * The number of seats removed before counting starts: 1 if the opening seat is first out, and 0
   * otherwise.
   */
  private final int removedFirst;

  private long size;
  private long distance = -1;

  /**
   * Starts the sequence at the game {@code first}, for which {@link #supports} must return true.
   */
  Survivors(Josephus first) {
    step = first.constantStep().orElseThrow();
    start = first.opening().seat().longValue();
    removedFirst = first.opening().isFirstOut() ? 1 : 0;
    size = first.size().longValue() - 1;
  }

  /**
   * Returns whether this class can handle a game. The step must stay constant at every larger size,
   * and N must be small enough that sums cannot overflow a long.
   */
  static boolean supports(Josephus game) {
    return game.steps().constant().isPresent()
        && game.reverseEvery().isEmpty()
        && game.size().bitLength() < Long.SIZE - 2;
  }

  @Override
  public BigInteger get() {
    long live = ++size - removedFirst;
    if (live == 0) {
      return BigInteger.ONE;
    }
    long k = Math.abs(step);
    distance = distance < 0 ? Jumps.indexAt(live, k, live) : (distance + k % live) % live;
    return BigInteger.valueOf(
        Math.floorMod(start - 1 + Long.signum(step) * (distance + removedFirst), size) + 1);
  }
}
