package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** The order, where the number given is of those skipped. */
final class Cses2163 implements Problem {
  private static final Field N = Field.number("n", 1, 200_000);
  private static final Field SKIPPED = Field.number("k", 0, 1_000_000_000);

  @Override
  public Form form() {
    return Form.line(N, SKIPPED);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Josephus Problem II",
            "Of n children, k are skipped and the next leaves. Print the order.")
        .withSample("7 2", "3 6 2 7 5 1 4")
        .withSeconds(1);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.order(Josephus.of(in.get(N), Math.incrementExact(in.get(SKIPPED))));
  }
}
