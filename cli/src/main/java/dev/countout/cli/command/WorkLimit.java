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

  private final boolean naive;
  private final boolean lifted;
  private double spent;

  WorkLimit(Options options) {
    naive = options.implementation() == Implementation.NAIVE;
    lifted = options.noLimit.isGiven();
  }

  /** Refuses a game that the solver would have to act out, and cannot. */
  void admit(double size) {
    if (naive && size > Order.MAX_PLAYED) {
      throw Failure.refusal(
          "--impl naive acts the game out, so it takes at most " + Order.MAX_PLAYED + " seats");
    }
  }

  @Override
  public void accept(double work) {
    spent += work;
    if (spent > MAX_WORK && !lifted) {
      throw Failure.refusal(
          "this takes more than the limit of about a minute's work; "
              + (naive ? "try --impl fast, or " : "")
              + "add --no-limit to run it anyway");
    }
  }
}
