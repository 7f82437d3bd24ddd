package dev.countout.core;

import java.math.BigInteger;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * Solves {@link Josephus} games, and searches for the step K that produces a given outcome.
 *
 * <p>The cost of a search is not known in advance, so each search has an overload that takes a
 * callback named {@code meter}. The search passes the callback the amount of {@linkplain Order
 * work} that it is about to do. The callback can throw an exception to cancel the search.
 */
public interface JosephusSolver {
  /**
   * Returns the order in which the seats leave. Costs O(1), because nothing is computed until a
   * method of the returned order is called.
   */
  Order order(Josephus game);

  /**
   * Returns the seat that leaves at {@code turn} in {@link Josephus#of(long, long) the plain game}.
   * The turn must be from 1 to N.
   *
   * <p>This method, {@link #turnOf} and {@link #workAt} give the same answers as going through
   * {@link #order}. They are meant for callers with many queries, because a solver can override
   * them to avoid allocating objects.
   */
  default long seatAt(long n, long k, long turn) {
    return order(Josephus.of(n, k)).seatAt(turn);
  }

  /**
   * Returns the turn at which {@code seat} leaves in the plain game. The seat must be from 1 to N.
   */
  default long turnOf(long n, long k, long seat) {
    return order(Josephus.of(n, k)).turnOf(seat);
  }

  /**
   * Estimates the work of {@link #seatAt}. The estimate for turn N is also an upper bound on the
   * work of {@link #turnOf}.
   */
  default double workAt(long n, long k, long turn) {
    return order(Josephus.of(n, k)).workBetween(BigInteger.valueOf(turn), BigInteger.valueOf(turn));
  }

  /**
   * Same as {@link #findStep(Permutation, Opening)}, but reports its work to the callback {@code
   * meter}.
   */
  StepResult findStep(Permutation order, Opening opening, DoubleConsumer meter);

  /**
   * Finds the smallest K for which the seats leave in {@code order}, in a game that begins with
   * {@code opening}. The opening's seat must be at most N.
   */
  default StepResult findStep(Permutation order, Opening opening) {
    return findStep(order, opening, work -> {});
  }

  /**
   * Finds the smallest K for which {@code seat} leaves last, in a game of {@code n} seats that
   * begins with {@code opening}. Both {@code seat} and the opening's seat must be from 1 to N. The
   * search tries each K in increasing order, and typically needs about N tries.
   */
  default StepResult findStepToSave(long n, long seat, Opening opening) {
    return findStepToSave(BigInteger.valueOf(n), BigInteger.valueOf(seat), opening, work -> {});
  }

  /**
   * Same as {@link #findStepToSave(long, long, Opening)}, but reports its work to the callback
   * {@code meter}.
   */
  default StepResult findStepToSave(
      BigInteger n, BigInteger seat, Opening opening, DoubleConsumer meter) {
    return findStepToSave(Rescue.of(n, List.of(seat)).withOpening(opening), meter);
  }

  /**
   * Finds the smallest K for which the seats of {@code rescue} are the last to leave. For some sets
   * of seats, no such K exists.
   */
  default StepResult findStepToSave(Rescue rescue) {
    return findStepToSave(rescue, work -> {});
  }

  /**
   * Same as {@link #findStepToSave(Rescue)}, but reports its work to the callback {@code meter},
   * once before each K that it tries.
   */
  default StepResult findStepToSave(Rescue rescue, DoubleConsumer meter) {
    List<BigInteger> seats = rescue.seats();
    BigInteger unsavedCount = rescue.size().subtract(BigInteger.valueOf(seats.size()));
    return rescue.search(
        k -> {
          Order order = order(rescue.game(k));
          meter.accept(order.workOfTurn());
          return seats.stream().allMatch(seat -> order.turnOf(seat).compareTo(unsavedCount) > 0);
        });
  }

  /**
   * Returns a supplier of the survivors of games of increasing size. The first call returns the
   * survivor of {@code first}. Each later call returns the survivor of a game with the same rules
   * and one more seat. The first call costs {@link Order#workOfTurn}, and each later call costs
   * {@link #workOfNextSurvivor}.
   */
  default Supplier<BigInteger> survivors(Josephus first) {
    BigInteger[] size = {first.size().subtract(BigInteger.ONE)};
    return () -> {
      size[0] = size[0].add(BigInteger.ONE);
      return order(first.withSize(size[0])).survivor();
    };
  }

  /**
   * Estimates the work that a {@link #survivors} supplier needs to find the survivor of {@code
   * game}, when it has just returned the survivor for one seat fewer.
   */
  default double workOfNextSurvivor(Josephus game) {
    return order(game).workOfTurn();
  }
}
