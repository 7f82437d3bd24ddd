package dev.countout.core;

import java.math.BigInteger;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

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
    return findStepToSave(Rescue.of(n, List.of(seat)).withOpening(opening), meter);
  }

  /** Finds the least K that makes a rescue. Some sets of seats have none. */
  default StepResult findStepToSave(Rescue rescue) {
    return findStepToSave(rescue, work -> {});
  }

  /** Returns {@link #findStepToSave(Rescue)}, telling {@code meter} once before each K it tries. */
  default StepResult findStepToSave(Rescue rescue, DoubleConsumer meter) {
    List<BigInteger> seats = rescue.seats();
    BigInteger doomed = rescue.size().subtract(BigInteger.valueOf(seats.size()));
    return rescue.search(
        k -> {
          Order order = order(rescue.game(k));
          meter.accept(order.workOfTurn());
          return seats.stream().allMatch(seat -> order.turnOf(seat).compareTo(doomed) > 0);
        });
  }

  /**
   * Returns a supplier of the survivor of {@code first}, and then of its rules with one seat more
   * each time. The first costs {@link Order#workOfTurn}, and the others {@link
   * #workOfNextSurvivor}.
   */
  default Supplier<BigInteger> survivors(Josephus first) {
    BigInteger[] size = {first.size().subtract(BigInteger.ONE)};
    return () -> {
      size[0] = size[0].add(BigInteger.ONE);
      return order(first.withSize(size[0])).survivor();
    };
  }

  /**
   * Estimates the work of a game's survivor, when {@link #survivors} has just given the one before.
   */
  default double workOfNextSurvivor(Josephus game) {
    return order(game).workOfTurn();
  }
}
