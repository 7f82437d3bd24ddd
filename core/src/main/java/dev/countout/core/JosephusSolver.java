package dev.countout.core;

import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/**
 * Solves {@link Josephus} games, and finds the step behind an outcome.
 *
 * <p>The length of a search is not known in advance, so each search has a form that tells a {@code
 * meter} of the {@linkplain Order work} it is about to do. The meter may throw to abandon it.
 */
public interface JosephusSolver {
  /** Returns the order of leaving. Costs O(1): the work is done when the order is asked. */
  Order order(Josephus game);

  /**
   * Returns the seat that leaves at {@code turn}, from 1 to N, in {@link Josephus#of(long, long)
   * the plain game}. This and the next two are short cuts through {@link #order} for callers with
   * many questions: a solver may answer them with no object made.
   */
  default long seatAt(long n, long k, long turn) {
    return order(Josephus.of(n, k)).seatAt(turn);
  }

  /** Returns the turn at which {@code seat}, from 1 to N, leaves the plain game. */
  default long turnOf(long n, long k, long seat) {
    return order(Josephus.of(n, k)).turnOf(seat);
  }

  /** Estimates the work of {@link #seatAt}. That of {@link #turnOf} is at most that of turn N. */
  default double workAt(long n, long k, long turn) {
    return order(Josephus.of(n, k)).workBetween(BigInteger.valueOf(turn), BigInteger.valueOf(turn));
  }

  /** Returns {@link #findStep(Permutation, Opening)}, telling {@code meter} of the work. */
  StepResult findStep(Permutation order, Opening opening, DoubleConsumer meter);

  /** Finds the least K that gives {@code order} after {@code opening}, whose seat is at most N. */
  default StepResult findStep(Permutation order, Opening opening) {
    return findStep(order, opening, work -> {});
  }

  /**
   * Finds the least K that leaves {@code seat} last of {@code n} seats after {@code opening}. Both
   * seats are at most N. It tries each K in turn, and about N tries are usual.
   */
  default StepResult findStepToSave(long n, long seat, Opening opening) {
    return findStepToSave(BigInteger.valueOf(n), BigInteger.valueOf(seat), opening, work -> {});
  }

  /** Returns {@link #findStepToSave(long, long, Opening)}, telling {@code meter} of the work. */
  default StepResult findStepToSave(
      BigInteger n, BigInteger seat, Opening opening, DoubleConsumer meter) {
    for (long k = 1; ; k++) {
      Order order = order(Josephus.of(n, k).withOpening(opening));
      if (opening.isFirstOut() && opening.seat().equals(seat) && !n.equals(BigInteger.ONE)) {
        return new StepResult.Impossible(1);
      }
      meter.accept(order.workOfTurn());
      if (order.turnOf(seat).equals(n)) {
        return new StepResult.Found(k);
      }
    }
  }
}
