package dev.countout.cli.problem;

import dev.countout.cli.form.Expression;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Labels;
import dev.countout.cli.query.WorkLimit;
import dev.countout.core.JosephusSolver;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Answers "who leaves at this turn?" for a plain game with the solver's methods on longs.
 *
 * <p>Some problems ask that up to 500,000 times in one input. Building a query for each case would
 * double the time of such a run. This class takes only small, legal cases, and leaves every other
 * case and every error to the query.
 *
 * @param size N
 * @param step K
 * @param turn the turn
 * @param firstOut the seat that leaves first without counting, if there is one
 * @param labels how seats are numbered
 */
record SeatShortcut(
    Expression size,
    Expression step,
    Expression turn,
    Optional<Expression> firstOut,
    Labels labels) {

  /** What {@link #answer} returns for a case that it does not take. */
  static final long DECLINED = -1;

  /** The most work in a case that is taken, so that costly inputs are still refused at once. */
  private static final double MAX_WORK = 1000;

  /** Returns the number that is printed for a case, and counts its work against the limit. */
  long answer(Values values, JosephusSolver solver, WorkLimit limit) {
    long n = valueOf(size, values);
    long k = valueOf(step, values);
    long t = valueOf(turn, values);
    long first = firstOut.isPresent() ? labels.toSeat(valueOf(firstOut.get(), values)) : 0;
    // Once a seat is first out, the others play a plain game that starts just after it.
    int gone = firstOut.isPresent() ? 1 : 0;
    if (k < 1 || t < 1 || t > n || first < gone || first > n) {
      return DECLINED;
    }
    if (t == gone) {
      return labels.toNumber(first);
    }
    double work = solver.workAt(n - gone, k, t - gone);
    if (work > MAX_WORK || !limit.allows(work)) {
      return DECLINED;
    }
    limit.accept(work);
    long seat = first + solver.seatAt(n - gone, k, t - gone);
    return labels.toNumber(seat > n ? seat - n : seat);
  }

  /** Returns an expression's value if it is from 0 to 2^30 - 1, and otherwise -1. */
  private static long valueOf(Expression expression, Values values) {
    BigInteger value = expression.evaluate(values);
    return value.signum() >= 0 && value.bitLength() < Integer.SIZE - 1 ? value.longValue() : -1;
  }
}
