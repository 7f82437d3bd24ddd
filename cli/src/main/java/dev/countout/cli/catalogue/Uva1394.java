package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;

/** The survivor when a given seat goes first. */
final class Uva1394 implements Problem {
  private static final Field N = Field.number("n", 2, 10_000);
  private static final Field K = Field.number("k", 1, 10_000);
  private static final Field M = Field.seat("m");

  @Override
  public Form form() {
    return Form.line(N, K, M).untilZeros(99);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "And Then There Was One",
            "Seat m of n leaves first, and then every k-th. Print who is last.")
        .withSample("8 5 3\n100 9999 98\n10000 10000 10000\n0 0 0", "1\n93\n2019")
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.survivor(
        Josephus.of(in.get(N), in.get(K)).withOpening(Opening.firstOut(in.get(M))));
  }
}
