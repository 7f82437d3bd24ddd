package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** The order of a small game, whose count may pass n. */
final class LuoguP1996 implements Problem {
  private static final Field N = Field.number("n", 1, 100);
  private static final Field K = Field.number("m", 1, 100);

  @Override
  public Form form() {
    return Form.line(N, K);
  }

  @Override
  public Statement statement() {
    return Statement.of("Josephus", "Every m-th of n leaves. Print the order.")
        .withSample("10 3", "3 6 9 2 7 1 8 5 10 4");
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.order(Josephus.of(in.get(N), in.get(K)));
  }
}
