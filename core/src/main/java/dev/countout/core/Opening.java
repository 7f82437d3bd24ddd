package dev.countout.core;

import java.math.BigInteger;
import java.util.Objects;

/** How a circle game begins: with a count that starts at a seat, or with that seat leaving. */
public final class Opening {
  /** Counting starts at seat 1. */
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

  /** Returns the opening in which {@code seat} ≥ 1 is counted first, whichever the direction. */
  public static Opening startAt(long seat) {
    return startAt(BigInteger.valueOf(seat));
  }

  /** Returns {@link #startAt(long)} for a seat of any size. */
  public static Opening startAt(BigInteger seat) {
    return new Opening(seat, false);
  }

  /** Returns the opening in which {@code seat} ≥ 1 leaves at turn 1, which uses up no step. */
  public static Opening firstOut(long seat) {
    return firstOut(BigInteger.valueOf(seat));
  }

  /** Returns {@link #firstOut(long)} for a seat of any size. */
  public static Opening firstOut(BigInteger seat) {
    return new Opening(seat, true);
  }

  /** Returns the seat that is counted first. */
  public BigInteger seat() {
    return seat;
  }

  /** Returns whether {@link #seat()} leaves at turn 1 whatever the step. */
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
