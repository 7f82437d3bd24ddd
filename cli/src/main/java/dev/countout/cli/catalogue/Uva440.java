package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.RescueQuery;
import dev.countout.core.Opening;
import dev.countout.core.Rescue;

/** The count that saves city 2. */
final class Uva440 implements Problem {
  private static final Field N = Field.number("n", 3, 149).meaningFrom(2);

  @Override
  public Form form() {
    return Form.line(N).untilZeros(Form.ANY);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Eeny Meeny Moo",
            "Seat 1 of n leaves first. Print the least count that leaves seat 2 last.")
        .withSample("3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n0", "2\n5\n2\n4\n3\n11\n2\n3\n8\n16")
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    return new RescueQuery(Rescue.of(in.get(N), 2).withOpening(Opening.firstOut(1)));
  }
}
