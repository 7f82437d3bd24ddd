package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Steps;
import java.math.BigInteger;

/** The order of the down-under deal. */
final class Boj2161 implements Problem {
  private static final Field N = Field.number("N", 1, 1000);
  private static final Steps EVERY_SECOND = Steps.of(2);
  private static final Opening TOP_FIRST = Opening.firstOut(1);

  @Override
  public Form form() {
    return Form.line(N);
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Cards 1",
            "The top card is thrown away, and the next goes under the deck. Print the order.")
        .withSample("7", "1 3 5 7 4 2 6")
        .withSeconds(2);
  }

  @Override
  public Query query(Values in) {
    return JosephusQuery.order(deal(in.get(N)));
  }

  /** Returns the game in which the top card goes, and the next goes under the deck. */
  static Josephus deal(long cards) {
    return Josephus.of(BigInteger.valueOf(cards), EVERY_SECOND, TOP_FIRST);
  }
}
