package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.RescueQuery;
import dev.countout.cli.shell.Failure;
import dev.countout.core.Rescue;

/** The count that saves half the circle. */
final class Uva305 implements Problem {
  private static final Field HALF = Field.number("k", 1, 13);

  /** About one count in 4^k will do, so past this none that fits a long is likely to. */
  private static final int HOPELESS = 40;

  @Override
  public Form form() {
    return Form.line(HALF).untilZeros(Form.ANY);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Joseph", "Of 2k seats, print the least count that leaves seats 1 to k as the last.")
        .withSample("3\n4\n0", "5\n30")
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    if (in.get(HALF) > HOPELESS) {
      throw Failure.refusal("no search would end for a k above " + HOPELESS);
    }
    long[] saved = new long[(int) in.get(HALF)];
    for (int i = 0; i < saved.length; i++) {
      saved[i] = i + 1L;
    }
    return new RescueQuery(Rescue.of(2L * saved.length, saved));
  }
}
