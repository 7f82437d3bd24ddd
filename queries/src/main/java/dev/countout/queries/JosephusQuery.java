package dev.countout.queries;

import dev.countout.core.CircleTrace;
import dev.countout.core.Josephus;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import dev.countout.core.Steps;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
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
  static JosephusQuery of(QueryValues values) {
    if (values.has(QueryOptions.STEPS)) {
      BigInteger size = values.readSize("N, since --steps takes the place of K");
      return of(values, size, values.steps());
    }
    boolean named = values.labels().areNames();
    Numbers numbers =
        values.operands(named ? QueryValues.Operands.STEP : QueryValues.Operands.SIZE_AND_STEP);
    Token first = numbers.next();
    boolean hasSize = !named || numbers.hasMore();
    BigInteger size =
        hasSize ? first.asCount("N") : BigInteger.valueOf(values.labels().names().size());
    Steps steps = Steps.of(hasSize ? numbers.nextWithin("K", 1, Long.MAX_VALUE) : first.asStep());
    numbers.requireEnd("N and K");
    return of(values, size, steps);
  }

  private static JosephusQuery of(QueryValues values, BigInteger size, Steps steps) {
    Seating seating = Seating.of(size, values);
    return new JosephusQuery(Rules.game(values, seating, steps), Views.ofOrder(values, seating));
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
