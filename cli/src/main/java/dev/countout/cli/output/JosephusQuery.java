package dev.countout.cli.output;

import dev.countout.core.CircleTrace;
import dev.countout.core.Josephus;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.OptionalLong;

/**
 * A view of a Josephus game.
 *
 * @param game the game
 * @param view what is printed of its order
 */
public record JosephusQuery(Josephus game, View view) implements CircleQuery {
  public static JosephusQuery order(Josephus game) {
    return new JosephusQuery(game, new View.Whole());
  }

  public static JosephusQuery survivor(Josephus game) {
    return new JosephusQuery(game, new View.SeatAt(game.size()));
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
  public double bytesPerSeat(double bare, double listed) {
    return bare + view.bytesPerSeat();
  }

  /** Returns the number that is printed, if the view is a {@link View.Single}. */
  public BigInteger number(Solvers solvers, Labels labels) {
    return ((View.Single) view).number(order(solvers), labels);
  }

  @Override
  public String arguments() {
    String steps = game.steps().toString();
    OptionalLong reversal = game.reverseEvery();
    return ("josephus " + size() + (steps.matches("\\d+") ? " " : " --steps ") + steps)
        + Words.of(game.opening())
        + (reversal.isPresent() ? " --reverse-every " + reversal.getAsLong() : "")
        + view.arguments(size());
  }
}
