package dev.countout.cli.query;

import dev.countout.cli.shell.Failure;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;

/**
 * Adds up {@linkplain Order work} before it is done, and throws an error when there is too much.
 */
public final class WorkLimit implements DoubleConsumer {
  /** About how long one unit of work takes. */
  public static final double SECONDS_PER_UNIT = 6e-9;

  /** About a minute. The limit is a count and not a time, so that it is the same on any machine. */
  private static final double MAX_WORK = 1e10;

  /** About a third of a second. A query that looks too costly is first tried with this budget. */
  private static final double TRIAL_BUDGET = 5e7;

  /** The most work that all successful trials may take. They do not count towards MAX_WORK. */
  private static final double MAX_TRIAL_WORK = 40 * TRIAL_BUDGET;

  private final boolean naive;
  private final boolean lifted;
  private final String advice;
  private double spent;
  private double spentOnTrials;

  private WorkLimit(boolean naive, boolean lifted, String advice) {
    this.naive = naive;
    this.lifted = lifted;
    this.advice = advice;
  }

  /** Returns the limit of a command that has the options --impl and --no-limit. */
  public static WorkLimit ofCommand(boolean naive, boolean lifted) {
    String advice = (naive ? "try --impl fast, or " : "") + "add --no-limit to run it anyway";
    return new WorkLimit(naive, lifted, advice);
  }

  /** Returns a limit that no option lifts. */
  public static WorkLimit fixed() {
    return new WorkLimit(false, false, "choose a smaller size");
  }

  /** Counts a query's work against the limit, and returns that work. */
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

  /** Throws an error if a game has too many seats for the naive solver, and that is in use. */
  public void checkSize(double size) {
    if (naive && size > Order.MAX_PLAYED) {
      throw Failure.badInput(
          "--impl naive acts the game out, so it takes at most " + Order.MAX_PLAYED + " seats");
    }
  }

  /** Returns whether this much more work would be within the limit. */
  public boolean allows(double work) {
    return spent + work <= MAX_WORK || lifted;
  }

  /** Counts work against the limit. */
  @Override
  public void accept(double work) {
    if (!allows(work)) {
      throw Failure.badInput(
          (spent > 0
                  ? "going on passes the limit on work; "
                  : "this takes more than the limit of about a minute's work; ")
              + advice);
    }
    spent += work;
  }
}
