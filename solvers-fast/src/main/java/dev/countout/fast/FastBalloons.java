package dev.countout.fast;

import dev.countout.core.BalloonSolver;
import dev.countout.core.Balloons;
import dev.countout.core.Order;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;

/** Chooses between {@link ShortHops} and {@link LongHops} by the mean note. */
final class FastBalloons implements BalloonSolver {
  /** The crossover in {@code time balloons --sweep}. */
  private static final int MAX_SHORT_HOP = 40;

  private static final int STEPS_PER_POP = 8;

  @Override
  public Order order(Balloons balloons) {
    int size = balloons.size();
    return new Order(BigInteger.valueOf(size)) {
      @Override
      protected void play(SeatConsumer seats) {
        if (balloons.meanNote(size) <= MAX_SHORT_HOP) {
          new ShortHops(balloons).play(size, /* mirrored= */ false, seats);
        } else {
          new LongHops(balloons).play(size, /* mirrored= */ false, seats);
        }
      }

      @Override
      protected double workToPlay(double turns) {
        return size + STEPS_PER_POP * turns;
      }
    };
  }
}
