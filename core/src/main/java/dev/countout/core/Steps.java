package dev.countout.core;

import java.math.BigInteger;
import java.util.OptionalLong;

/**
 * The rule that gives each turn of a {@link Josephus} game its signed step. A negative step counts
 * anticlockwise. Two rules are equal if they are written alike.
 */
public abstract class Steps {
  /** Gives the steps one after another, in either direction. */
  interface Walk {
    /**
     * Returns the next step, which is to be used on {@code live} seats. One that is past a long is
     * replaced by a smaller one of the same sign that lands on the same seat.
     */
    long next(int live);
  }

  Steps() {}

  /**
   * Returns these steps, used in turn over and over. There must be at least one, and none may be 0
   * or {@link Long#MIN_VALUE}.
   */
  public static Steps of(long... steps) {
    return new Cycle(steps);
  }

  /**
   * Returns the steps {@code first}, {@code second}, and so on with the same difference, which must
   * fit a long. Neither may be 0 or {@link Long#MIN_VALUE}, and no game may reach a step of 0.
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

  /** Returns the steps 1, 8, 27, and so on. They stay exact past the range of a long. */
  public static Steps cubes() {
    return new Powers(3);
  }

  /** Returns the step, if it is always the same. */
  public abstract OptionalLong constant();

  /** Estimates the {@linkplain Order work} of finding one step and using it. */
  public double workPerStep() {
    return 1;
  }

  /** Begins at the step of {@code index}, from 0, in a game of about {@code turns} turns. */
  abstract Walk walk(int index, boolean forwards, int turns);

  /** Returns the step of {@code index}, for which a walk gave {@code walked}. */
  BigInteger exact(int index, long walked) {
    return BigInteger.valueOf(walked);
  }

  /** Returns about the mean magnitude of the first steps, each taken as at most {@code cap}. */
  abstract double mean(double cap, int turns);

  /** Refuses a game that would use so many steps, if one of them is 0. */
  void requireNoZero(int used) {}

  static long requireLegal(long step) {
    if (step == 0 || step == Long.MIN_VALUE) {
      throw new IllegalArgumentException(
          "a step must be non-zero and at most " + Long.MAX_VALUE + " either way, not " + step);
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
