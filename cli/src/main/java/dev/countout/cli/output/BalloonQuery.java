package dev.countout.cli.output;

import dev.countout.core.Balloons;
import dev.countout.core.CircleTrace;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.stream.IntStream;

/**
 * A view of a circle of balloons.
 *
 * @param balloons the circle
 * @param view what is printed of its order
 */
public record BalloonQuery(Balloons balloons, View view) implements CircleQuery {
  @Override
  public BigInteger size() {
    return BigInteger.valueOf(balloons.size());
  }

  @Override
  public Order order(Solvers solvers) {
    return solvers.balloons().order(balloons);
  }

  @Override
  public CircleTrace trace(Solvers solvers, int firstTurn, int lastTurn) {
    return CircleTrace.of(balloons, solvers.balloons(), firstTurn, lastTurn);
  }

  @Override
  public String arguments() {
    return ("balloons " + size())
        + Words.of(IntStream.rangeClosed(1, balloons.size()).map(balloons::note))
        + (balloons.firstOut() == 1 ? "" : " --first-out " + balloons.firstOut())
        + view.arguments(size());
  }
}
