package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;

/** The last card of the down-under deal. */
final class Boj2164 implements Problem {
  private static final Field N = Field.number("N", 1, 500_000);

  @Override
  public Form form() {
    return Form.line(N);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Cards 2",
            "The top card is thrown away, and the next goes under the deck. Print the last.")
        .withSample("6", "4")
        .withSeconds(2);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(Boj2161.deal(in.get(N)));
  }
}
