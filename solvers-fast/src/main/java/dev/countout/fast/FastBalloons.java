package dev.countout.fast;

import dev.countout.core.BalloonSolver;
import dev.countout.core.Balloons;
import dev.countout.core.Order;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;

/**
 * Chooses among {@link ShortHops}, {@link LongHops} and {@link FarHops} by the mean note. The
 * constants are the crossovers in {@code time balloons --sweep}.
 */
final class FastBalloons implements BalloonSolver {
  private static final int MAX_SHORT_HOP = 40;

  /** Shorter hops leave their holes in clumps, where {@link Guesses} needs them spread evenly. */
  private static final int MIN_FAR_HOP = 1 << 17;

  /** With fewer balloons, the notes soon fit the cache, and guessing saves nothing. */
  private static final int MIN_FAR_SIZE = 1 << 22;

  private static final int WORK_PER_POP = 8;

  @Override
  public Order order(Balloons balloons) {
    int size = balloons.size();
    return new Order(BigInteger.valueOf(size)) {
      @Override
      protected void play(SeatConsumer seats) {
        cheapestWay(balloons).play(size, /* mirrored= */ false, seats);
      }

      @Override
      protected double workToPlay(double turns) {
        return size + WORK_PER_POP * turns;
      }
    };
  }

  private static Removals cheapestWay(Balloons balloons) {
    double hop = balloons.meanNote(balloons.size());
    if (hop <= MAX_SHORT_HOP) {
      return new ShortHops(balloons);
    }
    boolean far = hop >= MIN_FAR_HOP && balloons.size() >= MIN_FAR_SIZE;
    return far ? new FarHops(balloons) : new LongHops(balloons);
  }
}
