package dev.countout.fast;

import dev.countout.core.BalloonSolver;
import dev.countout.core.Balloons;
import dev.countout.core.Order;
import dev.countout.core.SeatConsumer;
import java.math.BigInteger;

/**
 * The fast balloon solver. It chooses a strategy from the number of balloons and the mean absolute
 * value of their notes.
 */
final class FastBalloons implements BalloonSolver {
  private static final int WORK_PER_POP = 8;

  private final Tuning tuning;

  FastBalloons(Tuning tuning) {
    this.tuning = tuning;
  }

  @Override
  public Order order(Balloons balloons) {
    int size = balloons.size();
    return new Order(BigInteger.valueOf(size)) {
      @Override
      protected void play(SeatConsumer seats) {
        if (suitsList(balloons)) {
          new SeatList(size).play(balloons, seats);
        } else {
          fastestStrategy(balloons).play(size, /* mirrored= */ false, seats);
        }
      }

      @Override
      protected double workToPlay(double turns) {
        return size + WORK_PER_POP * turns;
      }
    };
  }

  /**
   * Returns whether to play on a {@link SeatList}. The smallest circles always use the list,
   * because even computing their mean note would take too long.
   */
  private boolean suitsList(Balloons balloons) {
    int size = balloons.size();
    return size <= tuning.maxListedSeats
        || (size <= tuning.maxListedBalloons && balloons.meanNote(size) >= tuning.minListedHop);
  }

  private Removals fastestStrategy(Balloons balloons) {
    double hop = balloons.meanNote(balloons.size());
    if (hop <= tuning.maxShortHop) {
      return new ShortHops(balloons);
    }
    boolean far = hop >= tuning.minFarHop && balloons.size() >= tuning.minFarSize;
    return far ? new FarHops(balloons) : new LongHops(balloons);
  }
}
