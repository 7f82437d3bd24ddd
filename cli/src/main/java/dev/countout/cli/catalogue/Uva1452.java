package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.core.Josephus;
import java.math.BigInteger;

/** The last three to leave. */
final class Uva1452 implements Problem {
  private static final Field N = Field.number("n", 5, 500_000).meaningFrom(3);
  private static final Field K = Field.number("k", 2, 500_000);

  @Override
  public Form form() {
    return Form.line(N, K).counted(Field.number("T", 1, Form.ANY));
  }

  @Override
  public Statement statement() {
    return Statement.of("Jump", "Every k-th of n leaves. Print the last three to do so.")
        .withSample("3\n10 2\n13 10\n30000 54321", "1 9 5\n1 11 2\n10775 17638 23432")
        .withSeconds(3)
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    Josephus game = Josephus.of(in.get(N), in.get(K));
    return new JosephusQuery(game, View.Stretch.tail(BigInteger.valueOf(3), game.size()));
  }
}
