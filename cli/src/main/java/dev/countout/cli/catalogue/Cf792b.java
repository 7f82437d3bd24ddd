package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Listing;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import java.math.BigInteger;

/** The first to leave, when each turn has its own count. */
final class Cf792b implements Problem {
  private static final Field N = Field.number("n", 2, 100);
  private static final Field TURNS = Field.seat("k").belowN();

  @Override
  public Form form() {
    return Form.line(N, TURNS).then(Listing.numbers(TURNS, Field.number("a", 1, 1_000_000_000)));
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Counting-out Rhyme",
            "For each a, a of the n are skipped and the next leaves. Print who those are.")
        .withSample("7 5\n10 4 11 4 1", "4 2 5 6 1")
        .withSeconds(1);
  }

  @Override
  public Query query(Values in) {
    Balloons skipped = in.balloons();
    long[] steps = new long[skipped.size()];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = skipped.note(i + 1) + 1L;
    }
    Josephus game = Josephus.ofSteps(in.get(N), steps);
    return new JosephusQuery(
        game, View.Stretch.head(BigInteger.valueOf(steps.length), game.size()));
  }
}
