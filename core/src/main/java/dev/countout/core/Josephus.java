package dev.countout.core;

import java.math.BigInteger;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/**
 * A circle game whose counts are known in advance.
 *
 * <p>In the plain game N people sit in a circle, counting starts at seat 1, the K-th person leaves,
 * and counting starts again at the next one. Its relatives open elsewhere, take their {@link Steps}
 * from a rule, or turn round at intervals. A game whose step varies has at most {@link
 * Order#MAX_PLAYED} seats; any other may have an N of {@link #MAX_DIGITS} digits.
 */
public final class Josephus {
  /** The most decimal digits that N may have. */
  public static final int MAX_DIGITS = 1000;

  private static final long NEVER = 0;

  private final BigInteger size;
  private final Steps steps;
  private final Opening opening;
  private final long reverseEvery;

  private Josephus(BigInteger size, Steps steps, Opening opening, long reverseEvery) {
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
      steps.requireNoZero(size.intValue() - (opening.isFirstOut() ? 1 : 0));
    }
  }

  /** Returns the plain game of {@code n} ≥ 1 seats and step {@code k} ≥ 1, which may exceed N. */
  public static Josephus of(long n, long k) {
    return of(BigInteger.valueOf(n), k);
  }

  /** Returns {@link #of(long, long)} for an N of up to {@link #MAX_DIGITS} digits. */
  public static Josephus of(BigInteger n, long k) {
    Bounds.require("K", k, 1, Long.MAX_VALUE);
    return of(n, Steps.of(k), Opening.STANDARD);
  }

  /** Returns the game of {@code n} ≥ 1 seats with these steps, none of which it may find 0. */
  public static Josephus of(long n, Steps steps) {
    return of(BigInteger.valueOf(n), steps, Opening.STANDARD);
  }

  /** Returns {@link #of(long, Steps)} for any legal N, and an opening whose seat is at most N. */
  public static Josephus of(BigInteger n, Steps steps, Opening opening) {
    return new Josephus(n, steps, opening, NEVER);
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
    return of(n, Steps.of(steps), Opening.STANDARD);
  }

  /** Returns the game of the same rules with {@code n} seats, which must be legal for them. */
  public Josephus withSize(BigInteger n) {
    return new Josephus(n, steps, opening, reverseEvery);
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
    return steps;
  }

  /** Returns the removals after which the counts change sign, if that rule is set. */
  public OptionalLong reverseEvery() {
    return reverseEvery == NEVER ? OptionalLong.empty() : OptionalLong.of(reverseEvery);
  }

  /** Returns the signed step if every turn that uses a step uses the same. Costs O(steps). */
  public OptionalLong constantStep() {
    boolean reverses =
        reverseEvery != NEVER && size.compareTo(BigInteger.valueOf(reverseEvery)) > 0;
    return reverses ? OptionalLong.empty() : steps.constant();
  }

  /**
   * Returns the mean magnitude of the steps, each taken as at most {@code cap}. For steps that grow
   * it is an estimate. Costs O(steps).
   */
  public double meanStep(double cap) {
    return steps.mean(cap, turnsPlayable());
  }

  /**
   * Returns a fresh supplier of the signed counts of turn {@code firstTurn} ≥ 1 and of each turn
   * after it, at about O(1) a count. A seat that is first out is reached by a count of 1. A count
   * past a long is replaced by one of the same sign that lands on the same seat.
   */
  public LongSupplier counts(int firstTurn) {
    Bounds.require("the turn", firstTurn, 1, Integer.MAX_VALUE);
    return new Counts(this, firstTurn, /* forwards= */ true);
  }

  /** Returns {@link #counts} backwards, from {@code lastTurn} ≥ 1 down to turn 1 and no further. */
  public LongSupplier countsBack(int lastTurn) {
    Bounds.require("the turn", lastTurn, 1, Integer.MAX_VALUE);
    return new Counts(this, lastTurn, /* forwards= */ false);
  }

  /** Returns the true count of a turn, for which {@link #counts} gave {@code count}. */
  BigInteger exactCount(int turn, long count) {
    int index = turn - (opening.isFirstOut() ? 2 : 1);
    BigInteger magnitude = index < 0 ? BigInteger.ONE : steps.exact(index, count).abs();
    return count < 0 ? magnitude.negate() : magnitude;
  }

  int turnsPlayable() {
    return size.min(BigInteger.valueOf(Order.MAX_PLAYED)).intValue();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Josephus that
        && size.equals(that.size)
        && steps.equals(that.steps)
        && opening.equals(that.opening)
        && reverseEvery == that.reverseEvery;
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, steps, opening, reverseEvery);
  }

  /** Returns the game in the form {@code Josephus[7 seats, steps 3, start at 1]}. */
  @Override
  public String toString() {
    String reversal = reverseEvery == NEVER ? "" : ", reversing every " + reverseEvery;
    return "Josephus[" + size + " seats, steps " + steps + ", " + opening + reversal + "]";
  }
}
