package dev.countout.cli.problem;

import dev.countout.cli.form.Expression;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Labels;
import dev.countout.cli.query.WorkLimit;
import dev.countout.core.JosephusSolver;
import java.math.BigInteger;
import java.util.Optional;

/**
 * A fast path that finds who leaves at one turn of a plain Josephus game. It calls the solver's
 * methods that take longs.
 *
 * <p>Some problems ask that question up to 500,000 times in one input. Building a query for each
 * case would double the time of such a run. This class handles only small, legal cases. Every other
 * case, including any case with an error, goes through an ordinary query.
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

  /** The value that {@link #answer} returns for a case that needs an ordinary query. */
  static final long DECLINED = -1;

  /**
   * The maximum work of a case that is handled here. Costlier cases are not solved during the
   * check, so an input that exceeds the work limit still fails quickly.
   */
  private static final double MAX_WORK = 1000;

  /** Returns the number that is printed for a case, and counts its work against the limit. */
  long answer(Values values, JosephusSolver solver, WorkLimit limit) {
    long n = valueOf(size, values);
    long k = valueOf(step, values);
    long t = valueOf(turn, values);
    long first = firstOut.isPresent() ? labels.toSeat(valueOf(firstOut.get(), values)) : 0;
    // After the first-out seat has left, the others play a plain game that starts at the next seat.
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
