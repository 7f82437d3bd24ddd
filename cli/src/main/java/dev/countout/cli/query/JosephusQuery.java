package dev.countout.cli.query;

import dev.countout.cli.output.Labels;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import dev.countout.core.CircleTrace;
import dev.countout.core.Josephus;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import dev.countout.core.Steps;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/**
 * A query about the order of a Josephus game.
 *
 * @param game the game
 * @param view what is printed of its order
 */
public record JosephusQuery(Josephus game, View view) implements CircleQuery {
  /** Returns the query for the whole order of a game. */
  public static JosephusQuery wholeOrder(Josephus game) {
    return new JosephusQuery(game, new View.Whole());
  }

  /** Builds the query from N and K. N may be left out with --names, and --steps replaces K. */
  static JosephusQuery of(QueryWords words) {
    if (words.has(QueryOptions.STEPS)) {
      BigInteger size = words.readSize("N, since --steps takes the place of K");
      return of(words, size, Rules.parseSteps(words.text(QueryOptions.STEPS)));
    }
    boolean named = words.labels().areNames();
    Numbers numbers =
        words.operands(named ? QueryWords.Operands.STEP : QueryWords.Operands.SIZE_AND_STEP);
    BigInteger size = BigInteger.valueOf(words.labels().names().size());
    Token next = numbers.next();
    if (!named || numbers.hasMore()) {
      size = next.asCount("N");
      next = numbers.next();
    }
    Steps steps = Steps.of(next.asStep());
    numbers.requireEnd("N and K");
    return of(words, size, steps);
  }

  private static JosephusQuery of(QueryWords words, BigInteger size, Steps steps) {
    Seating seating = Seating.of(size, words);
    return new JosephusQuery(Rules.game(words, seating, steps), Views.ofOrder(words, seating));
  }

  @Override
  public BigInteger size() {
    return game.size();
  }

  @Override
  public Order order(Solvers solvers) {
    return solvers.josephus().order(game);
  }

  @Override
  public CircleTrace trace(Solvers solvers, int firstTurn, int lastTurn) {
    return CircleTrace.of(game, solvers.josephus(), firstTurn, lastTurn);
  }

  @Override
  public <R> R showGame(
      Solvers solvers, DoubleConsumer meter, Labels labels, GameVisitor<R> visitor) {
    return visitor.josephus(this);
  }

  @Override
  public String arguments() {
    return "josephus " + size() + Rules.arguments(game) + view.arguments(size());
  }
}
