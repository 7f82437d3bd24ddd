package dev.countout.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongPredicate;

/**
 * The parameters of a search for the smallest K that leaves the given seats last, in any order.
 * Pass a rescue to {@link JosephusSolver#findStepToSave(Rescue)} to run the search.
 */
public final class Rescue {
  private final Josephus baseGame;
  private final List<BigInteger> seats;
  private final long leastStep;

  private Rescue(Josephus baseGame, List<BigInteger> seats, long leastStep) {
    this.baseGame = baseGame;
    this.seats = seats;
    this.leastStep = leastStep;
  }

  /**
   * Returns a rescue of {@code seats} in a circle of {@code n} seats. There must be at least one
   * seat to save, and the seats must be distinct and from 1 to N.
   */
  public static Rescue of(long n, long... seats) {
    List<BigInteger> listed = new ArrayList<>();
    for (long seat : seats) {
      listed.add(BigInteger.valueOf(seat));
    }
    return of(BigInteger.valueOf(n), listed);
  }

  /**
   * Same as {@link #of(long, long...)}, but N may have up to {@link Josephus#MAX_DIGITS} digits.
   */
  public static Rescue of(BigInteger n, List<BigInteger> seats) {
    Josephus baseGame = Josephus.of(n, 1);
    Bounds.require("the number of seats to save", seats.size(), 1, Integer.MAX_VALUE);
    Set<BigInteger> sorted = new TreeSet<>();
    for (BigInteger seat : seats) {
      Bounds.require("the seat", seat, BigInteger.ONE, n);
      if (!sorted.add(seat)) {
        throw new IllegalArgumentException("seat " + seat + " appears twice");
      }
    }
    return new Rescue(baseGame, List.copyOf(sorted), 1);
  }

  /** Returns a copy of this rescue with the given opening. The opening's seat must be at most N. */
  public Rescue withOpening(Opening opening) {
    return new Rescue(baseGame.withOpening(opening), seats, leastStep);
  }

  /** Returns a copy of this rescue in which K must be at least {@code step} ≥ 1. */
  public Rescue from(long step) {
    Bounds.require("the least K", step, 1, Long.MAX_VALUE);
    return new Rescue(baseGame, seats, step);
  }

  /** Returns N, the number of seats. */
  public BigInteger size() {
    return baseGame.size();
  }

  /** Returns how the game begins. */
  public Opening opening() {
    return baseGame.opening();
  }

  /** Returns the seats to save, in ascending order, as an unmodifiable list. */
  public List<BigInteger> seats() {
    return seats;
  }

  /** Returns the smallest K that the search may return. */
  public long leastStep() {
    return leastStep;
  }

  /** Returns the game with this rescue's size and opening, and the step {@code k} ≥ 1. */
  public Josephus game(long k) {
    return Josephus.of(size(), k).withOpening(opening());
  }

  /**
   * Tries each K in increasing order from {@link #leastStep()}, and returns the first K that {@code
   * saves} accepts. The search gives up when larger Ks would only repeat games that it has already
   * tried, or when K would overflow a long.
   *
   * <p>This method is meant for solvers. Each solver supplies its own predicate, which tests
   * whether a given K saves the seats.
   */
  public StepResult search(LongPredicate saves) {
    BigInteger unsavedCount = size().subtract(BigInteger.valueOf(seats.size()));
    if (unsavedCount.signum() == 0) {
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
        ? new StepResult.Impossible(unsavedCount.intValue())
        : new StepResult.TooLarge();
  }

  /**
   * Returns the period with which the outcome repeats as K grows. A turn depends only on K modulo
   * the number of seats left. The period is therefore the least common multiple of the circle sizes
   * at the turns in which the unsaved seats must leave. If the period does not fit in a long,
   * returns some number that does not fit in a long either.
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
        && baseGame.equals(that.baseGame)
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
