package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.core.Josephus;
import java.math.BigInteger;

/** Single turns of many games. */
final class Cses2164 implements Problem {
  private static final Field N = Field.number("n", 1, 1_000_000_000);
  private static final Field TURN = Field.seat("k");

  @Override
  public Form form() {
    return Form.line(N, TURN).counted(Field.number("q", 1, 100_000));
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Josephus Queries", "Every second of n children leaves. Print who does at turn k.")
        .withSample("4\n7 1\n7 3\n2 2\n1337 1313", "2\n6\n1\n1107")
        .withSeconds(1);
  }

  @Override
  public Query query(Values in) {
    View seat = new View.SeatAt(BigInteger.valueOf(in.get(TURN)));
    return new JosephusQuery(Josephus.of(in.get(N), 2), seat);
  }
}
