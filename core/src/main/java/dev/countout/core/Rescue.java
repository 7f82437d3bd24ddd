package dev.countout.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongPredicate;

/** The wish to leave some seats as the last ones of a circle, in any order, by the choice of K. */
public final class Rescue {
  private final Josephus plain;
  private final List<BigInteger> seats;
  private final long leastStep;

  private Rescue(Josephus plain, List<BigInteger> seats, long leastStep) {
    this.plain = plain;
    this.seats = seats;
    this.leastStep = leastStep;
  }

  /** Returns the rescue of one or more distinct seats out of {@code n}. */
  public static Rescue of(long n, long... seats) {
    List<BigInteger> listed = new ArrayList<>();
    for (long seat : seats) {
      listed.add(BigInteger.valueOf(seat));
    }
    return of(BigInteger.valueOf(n), listed);
  }

  /** Returns {@link #of(long, long...)} for an N of any legal size. */
  public static Rescue of(BigInteger n, List<BigInteger> seats) {
    Josephus plain = Josephus.of(n, 1);
    Bounds.require("the number of seats to save", seats.size(), 1, Integer.MAX_VALUE);
    Set<BigInteger> sorted = new TreeSet<>();
    for (BigInteger seat : seats) {
      Bounds.require("the seat", seat, BigInteger.ONE, n);
      if (!sorted.add(seat)) {
        throw new IllegalArgumentException("seat " + seat + " appears twice");
      }
    }
    return new Rescue(plain, List.copyOf(sorted), 1);
  }

  /** Returns this rescue with another opening, whose seat must be at most N. */
  public Rescue withOpening(Opening opening) {
    return new Rescue(plain.withOpening(opening), seats, leastStep);
  }

  /** Returns this rescue with no K below {@code step} ≥ 1 allowed. */
  public Rescue from(long step) {
    Bounds.require("the least K", step, 1, Long.MAX_VALUE);
    return new Rescue(plain, seats, step);
  }

  /** Returns N, the number of seats. */
  public BigInteger size() {
    return plain.size();
  }

  /** Returns how the game begins. */
  public Opening opening() {
    return plain.opening();
  }

  /** Returns the seats to save, in ascending order, as an unmodifiable list. */
  public List<BigInteger> seats() {
    return seats;
  }

  /** Returns the least K allowed. */
  public long leastStep() {
    return leastStep;
  }

  /** Returns the game of a K ≥ 1. */
  public Josephus game(long k) {
    return Josephus.of(size(), k).withOpening(opening());
  }

  /**
   * Asks {@code saves} of each K in turn, until one saves the seats or the games begin to repeat.
   * Solvers call this, and differ only in how they answer.
   */
  public StepResult search(LongPredicate saves) {
    BigInteger doomed = size().subtract(BigInteger.valueOf(seats.size()));
    if (doomed.signum() == 0) {
      return new StepResult.Found(leastStep);
    }
    if (opening().isFirstOut() && seats.contains(opening().seat())) {
      return new StepResult.Impossible(1);
    }
    BigInteger end = period().add(BigInteger.valueOf(leastStep - 1));
    long last = end.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    for (long before = leastStep - 1; before < last; before++) {
      if (saves.test(before + 1)) {
        return new StepResult.Found(before + 1);
      }
    }
    return end.bitLength() < Long.SIZE
        ? new StepResult.Impossible(doomed.intValue())
        : new StepResult.TooLarge();
  }

  /**
   * K matters only modulo the seats live while the others leave. Returns the least common multiple
   * of those numbers, or some number past a long if that is.
   */
  private BigInteger period() {
    BigInteger period = BigInteger.ONE;
    BigInteger live = BigInteger.valueOf(seats.size() + 1L);
    for (;
        live.compareTo(size()) <= 0 && period.bitLength() < Long.SIZE;
        live = live.add(BigInteger.ONE)) {
      period = period.multiply(live.divide(period.gcd(live)));
    }
    return period;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Rescue that
        && plain.equals(that.plain)
        && seats.equals(that.seats)
        && leastStep == that.leastStep;
  }

  @Override
  public int hashCode() {
    return Objects.hash(size(), seats, leastStep);
  }

  /** Returns the rescue in the form {@code Rescue[[16, 31] of 41 seats, start at 1, K from 1]}. */
  @Override
  public String toString() {
    return "Rescue["
        + seats
        + " of "
        + size()
        + " seats, "
        + opening()
        + ", K from "
        + leastStep
        + "]";
  }
}
