package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** Survivors, each after its own question. */
final class SpojAnarc08h implements Problem {
  private static final Field N = Field.number("N", 1, 999_999);
  private static final Field K = Field.number("D", 1, 999_999);

  @Override
  public Form form() {
    return Form.line(N, K).untilZeros(Form.ANY);
  }

  @Override
  public Statement statement() {
    return Statement.of("Musical Chairs", "Every D-th of N leaves. Print N, D and who is last.")
        .withSample("5 3\n7 4\n0 0", "5 3 4\n7 4 2")
        .withSeconds(1);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(Josephus.of(in.get(N), in.get(K)));
  }

  @Override
  public String caption(int number, Values in) {
    return in.get(N) + " " + in.get(K) + " ";
  }
}
