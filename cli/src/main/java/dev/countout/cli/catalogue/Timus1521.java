package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** The whole Josephus order, with spaces. */
final class Timus1521 implements Problem {
  private static final Field N = Field.number("N", 1, 100_000);
  private static final Field K = Field.upToN("K");

  @Override
  public Form form() {
    return Form.line(N, K);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "War Games 2", "N people stand in a circle, and every K-th leaves. Print the order.")
        .withSample("5 3", "3 1 5 2 4")
        .withSeconds(1);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.order(Josephus.of(in.get(N), in.get(K)));
  }
}
