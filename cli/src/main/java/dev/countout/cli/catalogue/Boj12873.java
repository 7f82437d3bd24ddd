package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;
import dev.countout.core.Steps;

/** The survivor when the counts are the cubes. */
final class Boj12873 implements Problem {
  private static final Field N = Field.number("N", 1, 5000);

  @Override
  public Form form() {
    return Form.line(N);
  }

  @Override
  public Statement statement() {
    return Statement.of("Souvenir", "At turn t the count is t cubed. Print who is last of N.")
        .withSample("3", "2")
        .withSeconds(2);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(Josephus.of(in.get(N), Steps.cubes()));
  }
}
