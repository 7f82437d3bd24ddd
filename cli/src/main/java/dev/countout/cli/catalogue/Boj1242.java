package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.core.Josephus;
import java.math.BigInteger;

/** The turn of one seat. */
final class Boj1242 implements Problem {
  private static final Field N = Field.number("N", 1, 5_000_000);
  private static final Field K = Field.number("K", 1, 5_000_000);
  private static final Field M = Field.seat("M");

  @Override
  public Form form() {
    return Form.line(N, K, M);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Picnic", "Every K-th of N people leaves. Print the turn at which seat M does.")
        .withSample("5 2 3", "5");
  }

  @Override
  public Query query(Values in) {
    View turn = new View.TurnOf(BigInteger.valueOf(in.get(M)));
    return new JosephusQuery(Josephus.of(in.get(N), in.get(K)), turn);
  }
}
