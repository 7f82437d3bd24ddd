package dev.countout.core;

import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/**
 * A circle game whose counts are known in advance.
 *
 * <p>In the plain game N people sit in a circle, counting starts at seat 1, the K-th person leaves,
 * and counting starts again at the next one. Its relatives open elsewhere, cycle through a list of
 * signed steps, or turn round at intervals. A game whose step varies has at most {@link
 * Order#MAX_PLAYED} seats; any other may have an N of {@link #MAX_DIGITS} digits.
 */
public final class Josephus {
  /** The most decimal digits that N may have. */
  public static final int MAX_DIGITS = 1000;

  private static final long NEVER = Long.MAX_VALUE;

  private final BigInteger size;
  private final long[] steps;
  private final Opening opening;
  private final long reverseEvery;

  private Josephus(BigInteger size, long[] steps, Opening opening, long reverseEvery) {
    this.size = size;
    this.steps = steps;
    this.opening = opening;
    this.reverseEvery = reverseEvery;
    if (size.signum() <= 0) {
      throw new IllegalArgumentException("N must be at least 1, not " + size);
    }
    if (size.bitLength() >= Long.SIZE && size.compareTo(BigInteger.TEN.pow(MAX_DIGITS)) >= 0) {
      throw new IllegalArgumentException("N must have at most " + MAX_DIGITS + " digits");
    }
    Bounds.require("the opening seat", opening.seat(), BigInteger.ONE, size);
    if (constantStep().isEmpty()) {
      Bounds.require(
          "with a varying step, N", size, BigInteger.ONE, BigInteger.valueOf(Order.MAX_PLAYED));
    }
  }

  /** Returns the plain game of {@code n} ≥ 1 seats and step {@code k} ≥ 1, which may exceed N. */
  public static Josephus of(long n, long k) {
    return of(BigInteger.valueOf(n), k);
  }

  /** Returns {@link #of(long, long)} for an N of up to {@link #MAX_DIGITS} digits. */
  public static Josephus of(BigInteger n, long k) {
    Bounds.require("K", k, 1, Long.MAX_VALUE);
    return new Josephus(n, new long[] {k}, Opening.STANDARD, NEVER);
  }

  /**
   * Returns the game of {@code n} ≥ 1 seats that uses {@code steps} in turn, over and over. There
   * must be at least one step, and none may be 0 or {@link Long#MIN_VALUE}. A negative step counts
   * anticlockwise.
   */
  public static Josephus ofSteps(long n, long... steps) {
    return ofSteps(BigInteger.valueOf(n), steps);
  }

  /** Returns {@link #ofSteps(long, long...)} for an N of any legal size. */
  public static Josephus ofSteps(BigInteger n, long... steps) {
    long[] copy = steps.clone();
    if (copy.length == 0) {
      throw new IllegalArgumentException("there must be at least one step");
    }
    for (long step : copy) {
      if (step == 0 || step == Long.MIN_VALUE) {
        throw new IllegalArgumentException(
            "a step must be non-zero and at most " + Long.MAX_VALUE + " either way, not " + step);
      }
    }
    return new Josephus(n, copy, Opening.STANDARD, NEVER);
  }

  /** Returns this game with another opening, whose seat must be at most N. */
  public Josephus withOpening(Opening opening) {
    return new Josephus(size, steps, opening, reverseEvery);
  }

  /**
   * Returns this game with its counts changing sign after every {@code removals} ≥ 1 turns. A seat
   * that is {@linkplain Opening#firstOut(long) first out} is one of those removals.
   */
  public Josephus reversingEvery(long removals) {
    Bounds.require("the removals between reversals", removals, 1, Long.MAX_VALUE);
    return new Josephus(size, steps, opening, removals);
  }

  /** Returns N, the number of seats. */
  public BigInteger size() {
    return size;
  }

  /** Returns how the game begins. */
  public Opening opening() {
    return opening;
  }

  /** Returns the steps. */
  public Steps steps() {
    return new Steps(steps);
  }

  /** Returns the removals after which the counts change sign, if they ever do. */
  public OptionalLong reverseEvery() {
    return reverseEvery == NEVER ? OptionalLong.empty() : OptionalLong.of(reverseEvery);
  }

  /** Returns the signed step if every turn that uses a step uses the same. Costs O(steps). */
  public OptionalLong constantStep() {
    for (long step : steps) {
      if (step != steps[0]) {
        return OptionalLong.empty();
      }
    }
    return reverseEvery == NEVER ? OptionalLong.of(steps[0]) : OptionalLong.empty();
  }

  /** Returns the mean magnitude of the steps, each taken as at most {@code cap}. Costs O(steps). */
  public double meanStep(double cap) {
    double sum = 0;
    for (long step : steps) {
      sum += Math.min((double) Math.abs(step), cap);
    }
    return sum / steps.length;
  }

  /**
   * Returns a fresh supplier of the signed counts of turn {@code firstTurn} ≥ 1 and of each turn
   * after it, at O(1) a count. A seat that is first out is reached by a count of 1.
   */
  public LongSupplier counts(int firstTurn) {
    Bounds.require("the turn", firstTurn, 1, Integer.MAX_VALUE);
    return new Counts(steps, opening.isFirstOut(), reverseEvery, firstTurn - 1);
  }
}
