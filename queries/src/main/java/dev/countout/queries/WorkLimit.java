package dev.countout.queries;

import dev.countout.core.Order;
import dev.countout.core.Solvers;
import dev.countout.queries.io.BadInput;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;

/**
 * Limits the total {@linkplain Order work} of a run. Callers report work before they do it, and
 * this class throws an error if the total would exceed the limit.
 */
public final class WorkLimit implements DoubleConsumer {
  /** About how long one unit of work takes. */
  public static final double SECONDS_PER_UNIT = 6e-9;

  /**
   * The maximum total work, which takes about a minute. The limit is in units of work and not in
   * seconds, so that it is the same on every machine.
   */
  private static final double MAX_WORK = 1e10;

  /**
   * The budget for a trial run, which takes about a third of a second. A query whose estimate
   * exceeds the limit gets a trial run first, because it may be much cheaper than its estimate.
   */
  private static final double TRIAL_BUDGET = 5e7;

  /** The maximum total work of successful trial runs. That work does not count towards MAX_WORK. */
  private static final double MAX_TRIAL_WORK = 40 * TRIAL_BUDGET;

  private final boolean naive;
  private final boolean unlimited;
  private final String advice;
  private double spent;
  private double spentOnTrials;

  private WorkLimit(boolean naive, boolean unlimited, String advice) {
    this.naive = naive;
    this.unlimited = unlimited;
    this.advice = advice;
  }

  /** Returns the limit of a command that has the options --impl and --no-limit. */
  public static WorkLimit ofCommand(boolean naive, boolean unlimited) {
    String advice = (naive ? "try --impl fast, or " : "") + "add --no-limit to run it anyway";
    return new WorkLimit(naive, unlimited, advice);
  }

  /** Returns a limit for a command that has no option to turn it off. */
  public static WorkLimit fixed() {
    return new WorkLimit(false, false, "choose a smaller size");
  }

  /**
   * Counts a query's estimated work against the limit, and returns that work. Returns 0 if the
   * estimate exceeds the limit but a trial run succeeds.
   */
  public double charge(Query query, Solvers solvers) {
    double work = estimate(query, solvers);
    if (!allows(work)) {
      OptionalDouble real = query.tryWithin(TRIAL_BUDGET, solvers);
      spentOnTrials += real.orElse(0);
      if (real.isPresent() && spentOnTrials <= MAX_TRIAL_WORK) {
        return 0;
      }
    }
    accept(work);
    return work;
  }

  /** Returns a query's work without counting it. Throws an error if the solver cannot do it. */
  public double estimate(Query query, Solvers solvers) {
    checkSize(query.size().doubleValue());
    return query.work(solvers);
  }

  /** Throws an error if the naive solver is in use and the game has too many seats for it. */
  public void checkSize(double size) {
    if (naive && size > Order.MAX_PLAYED) {
      throw new BadInput(
          "--impl naive simulates the game, so it supports at most "
              + Order.MAX_PLAYED
              + " seats; use --impl fast");
    }
  }

  /** Returns whether this much more work would be within the limit. */
  public boolean allows(double work) {
    return spent + work <= MAX_WORK || unlimited;
  }

  /** Counts work against the limit. */
  @Override
  public void accept(double work) {
    if (!allows(work)) {
      throw new BadInput(
          (spent > 0
                  ? "continuing would exceed the work limit of about a minute; "
                  : "this would exceed the work limit of about a minute; ")
              + advice);
    }
    spent += work;
  }
}
