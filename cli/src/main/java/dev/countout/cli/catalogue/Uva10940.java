package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;

/** The last card of many down-under deals. */
final class Uva10940 implements Problem {
  private static final Field N = Field.number("n", 1, 500_000);

  @Override
  public Form form() {
    return Form.line(N).untilZeros(500_000);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Throwing cards away II",
            "The top card is thrown away, and the next goes under the deck. Print the last.")
        .withSample("7\n19\n10\n6\n0", "6\n6\n4\n4")
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(Boj2161.deal(in.get(N)));
  }
}
