package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** The survivor of millions. */
final class Boj11025 implements Problem {
  private static final Field N = Field.number("N", 1, 5_000_000);
  private static final Field K = Field.upToN("K");

  @Override
  public Form form() {
    return Form.line(N, K);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Josephus 3", "N people stand in a circle, and every K-th leaves. Print who is last.")
        .withSample("7 3", "4")
        .withSeconds(1);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(Josephus.of(in.get(N), in.get(K)));
  }
}
