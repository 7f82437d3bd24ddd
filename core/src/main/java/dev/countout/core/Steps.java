package dev.countout.core;

import java.math.BigInteger;
import java.util.OptionalLong;

/**
 * The rule that gives the signed step of each turn of a {@link Josephus} game. A negative step
 * counts anticlockwise. Two rules are equal if their {@link #toString()} values are equal.
 */
public abstract class Steps {
  /** An iterator over the steps, which goes either forwards or backwards. */
  interface StepIterator {
    /**
     * Returns the next step, for a circle with {@code live} seats left. A step that does not fit in
     * a long is replaced by a smaller step that has the same sign and selects the same seat.
     */
    long next(int live);
  }

  Steps() {}

  /**
   * Returns the rule that uses {@code steps} in order, starting again after the last step. There
   * must be at least one step, and no step may be 0 or {@link Long#MIN_VALUE}.
   */
  public static Steps of(long... steps) {
    return new RepeatingSteps(steps);
  }

  /**
   * Returns the arithmetic progression that begins with {@code first} and {@code second}. Neither
   * may be 0 or {@link Long#MIN_VALUE}, and the absolute value of their difference must fit in a
   * long. If a later step is 0, creating a game long enough to use that step throws an exception.
   */
  public static Steps progression(long first, long second) {
    return first == second ? of(first) : new Progression(first, second);
  }

  /** Returns the steps 2, 3, 5, 7, 11, and so on. */
  public static Steps primes() {
    return new Primes();
  }

  /** Returns the steps 1, 4, 9, and so on. */
  public static Steps squares() {
    return new Powers(2);
  }

  /**
   * Returns the steps 1, 8, 27, and so on. Games stay correct when a cube does not fit in a long.
   */
  public static Steps cubes() {
    return new Powers(3);
  }

  /** Returns the step if every step is the same, or empty otherwise. */
  public abstract OptionalLong constant();

  /** Estimates the {@linkplain Order work} of finding one step and using it. */
  public double workPerStep() {
    return 1;
  }

  /**
   * Returns an iterator that starts at the step at {@code index}. The first step has index 0. The
   * argument {@code turns} is the approximate length of the game, and is used only to size buffers.
   */
  abstract StepIterator iterator(int index, boolean forwards, int turns);

  /**
   * Returns the exact step at {@code index}, even if it does not fit in a long. The argument {@code
   * iteratorValue} is the value that an iterator returned for that index, possibly with the
   * opposite sign. Callers should use only the absolute value of the result.
   */
  BigInteger exact(int index, long iteratorValue) {
    return BigInteger.valueOf(iteratorValue);
  }

  /**
   * Estimates the mean absolute value of the steps in a game of {@code turns} turns, where a value
   * above {@code cap} counts as {@code cap}.
   */
  abstract double mean(double cap, int turns);

  /** Throws an {@link IllegalArgumentException} if any of the first {@code used} steps is 0. */
  void requireNoZero(int used) {}

  static long requireLegal(long step) {
    if (step == 0 || step == Long.MIN_VALUE) {
      throw new IllegalArgumentException(
          "a step must be non-zero and at most "
              + Long.MAX_VALUE
              + " in absolute value, not "
              + step);
    }
    return step;
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof Steps && toString().equals(other.toString());
  }

  @Override
  public final int hashCode() {
    return toString().hashCode();
  }

  /** Returns the rule in the form {@code 2,-3} or {@code 2,3,...} or {@code primes}. */
  @Override
  public abstract String toString();
}
