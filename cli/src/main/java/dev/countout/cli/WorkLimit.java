package dev.countout.cli;

import dev.countout.cli.shell.Failure;
import dev.countout.core.Order;
import java.util.function.DoubleConsumer;

/** Counts {@linkplain Order steps} of work before they are taken, and refuses too many. */
final class WorkLimit implements DoubleConsumer {
  /** About a minute, at 6 ns a step. It is a count, so that every machine refuses the same. */
  static final double STEPS = 1e10;

  /** The most lines of queries or names, which are held in memory and might never end. */
  private static final int LINES = 2_000_000;

  /** The most seats of an order that is read, which has no count in front to bound it. */
  private static final int SEATS = 20_000_000;

  private static final int LINES_IN_AN_ARRAY = 500_000_000;

  private final Options options;
  private double spent;

  WorkLimit(Options options) {
    this.options = options;
  }

  @Override
  public void accept(double steps) {
    spent += steps;
    if (spent > STEPS && !options.noLimit) {
      boolean naive = options.implementation == Implementation.NAIVE;
      throw Failure.refusal(
          "this takes more than the limit of about a minute's work; "
              + (naive ? "try --impl fast, or " : "")
              + "add --no-limit to run it anyway");
    }
  }

  int seats() {
    return options.noLimit ? Order.MAX_PLAYED : SEATS;
  }

  int lines() {
    return options.noLimit ? LINES_IN_AN_ARRAY : LINES;
  }
}
