package dev.countout.cli.catalogue;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Listing;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.BalloonQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.View;
import dev.countout.cli.shell.Visible;
import dev.countout.core.Order;
import java.util.List;

/** Balloons with names, and the turn that has the most divisors. */
final class Poj2886 implements Problem {
  private static final Field N = Field.number("N", 1, 500_000);
  private static final Field K = Field.seat("K");
  private static final Field CARD = Field.number("card", 1, 100_000_000);

  @Override
  public Form form() {
    return Form.line(N, K).then(Listing.notes(N, CARD).withNames(10)).untilEnd();
  }

  @Override
  public Statement statement() {
    return Statement.of(
            "Who Gets the Most Candies?",
            "Child K leaves first, and each card leads to the next. Print who leaves at the earliest turn with the most divisors, and how many.")
        .withSample("4 2\nTom 2\nJack 4\nMary -1\nSam 1", "Sam 3")
        .withExactLines();
  }

  @Override
  public Query query(Values in) {
    Winner winner = new Winner(in.names(), 1, 1).best(0);
    return new BalloonQuery(in.balloons().withFirstOut((int) in.get(K)), winner);
  }

  private record Winner(List<String> names, long turn, int divisors) implements View {
    /** The earliest turn with so many divisors has no prime factor without all the smaller ones. */
    private static final int[] PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29};

    /** Returns the best of this turn and its multiples by the primes from that index on. */
    Winner best(int prime) {
      Winner best = this;
      long multiple = turn * PRIMES[prime];
      for (int power = 1; multiple <= names.size(); power++, multiple *= PRIMES[prime]) {
        Winner rival = new Winner(names, multiple, divisors * (power + 1)).best(prime + 1);
        boolean better =
            rival.divisors > best.divisors
                || (rival.divisors == best.divisors && rival.turn < best.turn);
        best = better ? rival : best;
      }
      return best;
    }

    @Override
    public void print(Order order, AnswerWriter out) {
      out.text(Visible.of(names.get((int) order.seatAt(turn) - 1)) + " " + divisors + "\n");
    }
  }
}
