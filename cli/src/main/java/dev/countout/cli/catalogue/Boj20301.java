package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;

/** The order of a game that turns round. */
final class Boj20301 implements Problem {
  private static final Field N = Field.number("N", 1, 5000);
  private static final Field K = Field.upToN("K");
  private static final Field M = Field.upToN("M");

  @Override
  public Form form() {
    return Form.line(N, K, M);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Reversing Josephus",
            "Every K-th of N people leaves, turning round after every M. Print the order.")
        .withSample("7 3 4", "3\n6\n2\n7\n1\n5\n4")
        .withSeconds(1);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.order(Josephus.of(in.get(N), in.get(K)).reversingEvery(in.get(M)));
  }

  @Override
  public Layout layout() {
    return Layout.LINES;
  }
}
