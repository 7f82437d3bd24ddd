package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.core.Josephus;
import dev.countout.core.Steps;

/** The deck that deals itself in order, when the counts grow. */
final class SpojCtrick implements Problem {
  private static final Field N = Field.number("n", 1, 20_000);

  @Override
  public Form form() {
    return Form.line(N).counted(Field.number("T", 1, Form.ANY));
  }

  @Override
  public Statement statement() {
    return Statement.of("Card Trick", "At turn t the count is t + 1. Print each of n seats' turn.")
        .withSample("2\n4\n5", "2 1 4 3\n3 1 4 5 2")
        .withSeconds(3);
  }

  @Override
  public Query query(Values in) {
    return new JosephusQuery(Josephus.of(in.get(N), Steps.progression(2, 3)), View.Derived.TURNS);
  }
}
