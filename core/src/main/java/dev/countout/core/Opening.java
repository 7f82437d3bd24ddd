package dev.countout.core;

import java.math.BigInteger;
import java.util.Objects;

/**
 * How a circle game begins: either counting starts at a given seat, or a given seat leaves first.
 */
public final class Opening {
  /** The usual opening, in which counting starts at seat 1. */
  public static final Opening STANDARD = startAt(1);

  private final BigInteger seat;
  private final boolean firstOut;

  private Opening(BigInteger seat, boolean firstOut) {
    if (seat.signum() <= 0) {
      throw new IllegalArgumentException("a seat must be at least 1, not " + seat);
    }
    this.seat = seat;
    this.firstOut = firstOut;
  }

  /**
   * Returns the opening in which counting starts at {@code seat} ≥ 1. That seat is counted first,
   * whether counting goes clockwise or anticlockwise.
   */
  public static Opening startAt(long seat) {
    return startAt(BigInteger.valueOf(seat));
  }

  /** Same as {@link #startAt(long)}, but takes the seat as a {@code BigInteger}. */
  public static Opening startAt(BigInteger seat) {
    return new Opening(seat, false);
  }

  /**
   * Returns the opening in which {@code seat} ≥ 1 leaves at turn 1. Turn 1 then uses no step, so
   * the first step is used at turn 2.
   */
  public static Opening firstOut(long seat) {
    return firstOut(BigInteger.valueOf(seat));
  }

  /** Same as {@link #firstOut(long)}, but takes the seat as a {@code BigInteger}. */
  public static Opening firstOut(BigInteger seat) {
    return new Opening(seat, true);
  }

  /** Returns the seat at which counting starts, or the seat that is first out. */
  public BigInteger seat() {
    return seat;
  }

  /** Returns whether {@link #seat()} leaves at turn 1 regardless of the step. */
  public boolean isFirstOut() {
    return firstOut;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Opening that && seat.equals(that.seat) && firstOut == that.firstOut;
  }

  @Override
  public int hashCode() {
    return Objects.hash(seat, firstOut);
  }

  /** Returns {@code start at 4} or {@code first out 4}. */
  @Override
  public String toString() {
    return (firstOut ? "first out " : "start at ") + seat;
  }
}
