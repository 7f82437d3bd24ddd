package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Spelling;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** The survivor when every second leaves, with n in a short notation. */
final class SpojDanger implements Problem {
  private static final Field N = Field.number("n", 1, 99_000_000).spelled(Spelling.XYEZ);

  @Override
  public Form form() {
    return Form.line(N).untilZeros(Form.ANY);
  }

  @Override
  public Statement statement() {
    return Statement.of("In Danger", "Every second of n leaves. Print who is last.")
        .withSample("05e0\n01e1\n42e0\n66e6\n00e0", "3\n5\n21\n64891137");
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(Josephus.of(in.get(N), 2));
  }
}
