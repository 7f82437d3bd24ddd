package dev.countout.naive;

import dev.countout.core.BalloonSolver;
import dev.countout.core.Balloons;
import dev.countout.core.Order;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;

/**
 * Solves a balloon circle by popping the balloons one at a time. The note of each popped balloon is
 * the count for the next turn.
 */
final class NaiveBalloons implements BalloonSolver {
  @Override
  public Order order(Balloons balloons) {
    return new Order(BigInteger.valueOf(balloons.size())) {
      @Override
      protected void play(SeatConsumer seats) {
        Circle circle = new Circle(balloons.size(), balloons.firstOut(), true);
        int popped = circle.countOut(1);
        while (seats.accept(popped) && circle.size() > 0) {
          popped = circle.countOut(balloons.note(popped));
        }
      }

      @Override
      protected double workToPlay(double turns) {
        return balloons.size() + turns * balloons.meanNote(balloons.size() / 2);
      }
    };
  }
}
