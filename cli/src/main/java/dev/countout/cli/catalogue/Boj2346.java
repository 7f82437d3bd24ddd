package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Listing;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.BalloonQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;

/** The order in which balloons pop. */
public final class Boj2346 implements Problem {
  private static final Field N = Field.number("N", 1, 1000);
  private static final Form FORM = Form.line(N).then(Listing.notes(N, Field.upToN("note")));

  @Override
  public Form form() {
    return FORM;
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Balloons", "Balloon 1 pops first, and each note leads to the next. Print the order.")
        .withSample("5\n3 2 1 -3 -1", "1 4 5 3 2")
        .withSeconds(2)
        .withTraps(
            "1\n1", // Counting on in an empty circle.
            "2\n2 1", // Moving before removing.
            "3\n-1 1 1", // A negative remainder.
            "4\n1 -1 1 -1", // Finding a balloon by its note.
            "5\n5 5 5 5 5", // This and the next are passed around by solvers of the problem.
            "10\n1 -2 3 -4 5 -6 7 -8 9 -10");
  }

  @Override
  public Query query(Values in) {
    return new BalloonQuery(in.balloons(), new View.Whole());
  }
}
