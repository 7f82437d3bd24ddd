package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.RescueQuery;
import dev.countout.core.Opening;
import dev.countout.core.Rescue;

/** The count that saves region 13. */
final class Uva151 implements Problem {
  private static final Field N = Field.number("N", 13, 99).meaningFrom(13);

  @Override
  public Form form() {
    return Form.line(N).untilZeros(Form.ANY);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Power Crisis",
            "Seat 1 of N leaves first. Print the least count that leaves seat 13 last.")
        .withSample("17\n0", "7")
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    return new RescueQuery(Rescue.of(in.get(N), 13).withOpening(Opening.firstOut(1)));
  }
}
