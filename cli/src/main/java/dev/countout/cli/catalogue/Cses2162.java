package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** The order when every second leaves. */
final class Cses2162 implements Problem {
  private static final Field N = Field.number("n", 1, 200_000);

  @Override
  public Form form() {
    return Form.line(N);
  }

  @Override
  public Statement statement() {
    return Statement.of("Josephus Problem I", "Every second of n children leaves. Print the order.")
        .withSample("7", "2 4 6 1 5 3 7")
        .withSeconds(1);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.order(Josephus.of(in.get(N), 2));
  }
}
