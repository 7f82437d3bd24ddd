package dev.countout.core;

import java.math.BigInteger;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/**
 * A circle game in which the count of every turn is known in advance.
 *
 * <p>In the plain game N people sit in a circle, counting starts at seat 1, the K-th person leaves,
 * and counting starts again at the next person. A variant of the game can have a different {@link
 * Opening}, take its {@link Steps} from a rule, or reverse direction at regular intervals.
 *
 * <p>If the step is constant, N may have up to {@link #MAX_DIGITS} digits. If the step varies, N
 * must be at most {@link Order#MAX_PLAYED}.
 */
public final class Josephus {
  /** The maximum number of decimal digits in N. */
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

  /**
   * Returns the plain game with {@code n} seats and step {@code k}. Both must be at least 1. The
   * step may be larger than N.
   */
  public static Josephus of(long n, long k) {
    return of(BigInteger.valueOf(n), k);
  }

  /** Same as {@link #of(long, long)}, but N may have up to {@link #MAX_DIGITS} digits. */
  public static Josephus of(BigInteger n, long k) {
    Bounds.require("K", k, 1, Long.MAX_VALUE);
    return of(n, Steps.of(k), Opening.STANDARD);
  }

  /**
   * Returns the game with {@code n} ≥ 1 seats and the given steps. Every step that the game uses
   * must be non-zero.
   */
  public static Josephus of(long n, Steps steps) {
    return of(BigInteger.valueOf(n), steps, Opening.STANDARD);
  }

  /**
   * Same as {@link #of(long, Steps)}, but takes N as a {@code BigInteger}, and also takes an
   * opening. The opening's seat must be at most N.
   */
  public static Josephus of(BigInteger n, Steps steps, Opening opening) {
    return new Josephus(n, steps, opening, NEVER);
  }

  /**
   * Returns the game with {@code n} ≥ 1 seats that uses {@code steps} in order, starting again
   * after the last step. There must be at least one step, and no step may be 0 or {@link
   * Long#MIN_VALUE}. A negative step counts anticlockwise.
   */
  public static Josephus ofSteps(long n, long... steps) {
    return ofSteps(BigInteger.valueOf(n), steps);
  }

  /** Same as {@link #ofSteps(long, long...)}, but takes N as a {@code BigInteger}. */
  public static Josephus ofSteps(BigInteger n, long... steps) {
    return of(n, Steps.of(steps), Opening.STANDARD);
  }

  /**
   * Returns a game with the same rules and {@code n} seats. The new size must be legal for these
   * rules: for example, it must not be less than the opening's seat.
   */
  public Josephus withSize(BigInteger n) {
    return new Josephus(n, steps, opening, reverseEvery);
  }

  /** Returns a copy of this game with the given opening. The opening's seat must be at most N. */
  public Josephus withOpening(Opening opening) {
    return new Josephus(size, steps, opening, reverseEvery);
  }

  /**
   * Returns a copy of this game in which counting reverses direction after every {@code removals}
   * turns. The argument must be at least 1. A seat that is {@linkplain Opening#firstOut(long) first
   * out} counts as one of the removals.
   */
  public Josephus reversingEvery(long removals) {
    Bounds.require("the number of removals between reversals", removals, 1, Long.MAX_VALUE);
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

  /** Returns the rule that gives the step of each turn. */
  public Steps steps() {
    return steps;
  }

  /**
   * Returns the number of turns between reversals of direction, or empty if {@link #reversingEvery}
   * was not used.
   */
  public OptionalLong reverseEvery() {
    return reverseEvery == NEVER ? OptionalLong.empty() : OptionalLong.of(reverseEvery);
  }

  /**
   * Returns the signed step if it is the same throughout the game, or empty if the step varies or
   * the direction reverses during the game. Costs O(S) for a list of S steps.
   */
  public OptionalLong constantStep() {
    boolean reverses =
        reverseEvery != NEVER && size.compareTo(BigInteger.valueOf(reverseEvery)) > 0;
    return reverses ? OptionalLong.empty() : steps.constant();
  }

  /**
   * Returns the mean absolute value of the steps, where a value above {@code cap} counts as {@code
   * cap}. For growing steps, such as the primes, the result is an estimate. Costs O(S) for a list
   * of S steps.
   */
  public double meanStep(double cap) {
    return steps.mean(cap, turnsPlayable());
  }

  /**
   * Returns a new supplier of the signed count of each turn, starting at {@code firstTurn} ≥ 1.
   * Each count costs about O(1).
   *
   * <p>A seat that is first out has a count of 1. A count that does not fit in a long is replaced
   * by a smaller count that has the same sign and selects the same seat.
   */
  public LongSupplier counts(int firstTurn) {
    Bounds.require("the turn", firstTurn, 1, Integer.MAX_VALUE);
    return new Counts(this, firstTurn, /* forwards= */ true);
  }

  /**
   * Same as {@link #counts}, but the supplier goes backwards from {@code lastTurn} ≥ 1. It must not
   * be called again after it has returned the count of turn 1.
   */
  public LongSupplier countsBack(int lastTurn) {
    Bounds.require("the turn", lastTurn, 1, Integer.MAX_VALUE);
    return new Counts(this, lastTurn, /* forwards= */ false);
  }

  /**
   * Returns the exact count of {@code turn}, even if it does not fit in a long. The argument {@code
   * count} is the value that {@link #counts} supplied for that turn.
   */
  BigInteger exactCount(int turn, long count) {
    int index = turn - (opening.isFirstOut() ? 2 : 1);
    BigInteger magnitude = index < 0 ? BigInteger.ONE : steps.exact(index, count).abs();
    return count < 0 ? magnitude.negate() : magnitude;
  }

  /** Returns N or {@link Order#MAX_PLAYED}, whichever is smaller. */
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
