package dev.countout.cli.command;

import dev.countout.cli.shell.Failure;
import dev.countout.core.Order;
import java.util.function.DoubleConsumer;

/** Counts {@linkplain Order work} before it is done, and refuses too much. */
public final class WorkLimit implements DoubleConsumer {
  /** About how long a unit of work takes. */
  public static final double SECONDS_PER_UNIT = 6e-9;

  /** About a minute. It is a count, so that every machine refuses the same. */
  private static final double MAX_WORK = 1e10;

  /** About a third of a second, for which a question is tried before it is refused. */
  static final double MOMENT = 5e7;

  /** The most work in all such trials that succeed. They have an account of their own. */
  private static final double MAX_TRIED = 40 * MOMENT;

  private final boolean naive;
  private final boolean lifted;
  private double spent;
  private double tried;

  private final String advice;

  WorkLimit(Options options) {
    naive = options.implementation() == Implementation.NAIVE;
    lifted = options.noLimit.isGiven();
    advice = (naive ? "try --impl fast, or " : "") + "add --no-limit to run it anyway";
  }

  private WorkLimit() {
    naive = false;
    lifted = false;
    advice = "choose a smaller size";
  }

  /** Returns a limit that no option lifts. */
  public static WorkLimit fixed() {
    return new WorkLimit();
  }

  /** Refuses a game that the solver would have to act out, and cannot. */
  void admit(double size) {
    if (naive && size > Order.MAX_PLAYED) {
      throw Failure.refusal(
          "--impl naive acts the game out, so it takes at most " + Order.MAX_PLAYED + " seats");
    }
  }

  boolean allows(double work) {
    return spent + work <= MAX_WORK || lifted;
  }

  /** Counts the work of a trial that succeeded, and returns whether there was room for it. */
  boolean acceptTrial(double work) {
    tried += work;
    return tried <= MAX_TRIED;
  }

  @Override
  public void accept(double work) {
    if (!allows(work)) {
      throw Failure.refusal(
          (spent > 0
                  ? "going on passes the limit on work; "
                  : "this takes more than the limit of about a minute's work; ")
              + advice);
    }
    spent += work;
  }
}
