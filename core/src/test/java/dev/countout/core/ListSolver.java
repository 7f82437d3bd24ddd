package dev.countout.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * A minimal solver that plays games on a list. It overrides no default method, so the tests can use
 * it to check the default implementations in core. Its {@code findStep} is only a stub.
 */
final class ListSolver implements JosephusSolver, BalloonSolver {
  static final double WORK_PER_TURN = 3;

  @Override
  public Order order(Josephus game) {
    return new ListOrder(game.size()) {
      @Override
      protected void play(SeatConsumer seats) {
        LongSupplier counts = game.counts(1);
        int start = game.opening().seat().intValue();
        play(
            game.counts(1).getAsLong() > 0 ? start : start + 1,
            previous -> counts.getAsLong(),
            seats);
      }
    };
  }

  @Override
  public Order order(Balloons balloons) {
    return new ListOrder(BigInteger.valueOf(balloons.size())) {
      @Override
      protected void play(SeatConsumer seats) {
        play(balloons.firstOut(), popped -> popped == 0 ? 1 : balloons.note(popped), seats);
      }
    };
  }

  @Override
  public StepResult findStep(Permutation order, Opening opening, DoubleConsumer meter) {
    meter.accept(1);
    return new StepResult.Impossible(order.size());
  }

  /** An order that is played by removing seats from a list. */
  private abstract static class ListOrder extends Order {
    ListOrder(BigInteger size) {
      super(size);
    }

    /**
     * Plays the game with the cursor starting just before seat {@code start}. The function {@code
     * countAfter} takes the seat that left last, or 0 at turn 1, and returns the next count.
     */
    void play(int start, IntToLongFunction countAfter, SeatConsumer seats) {
      List<Integer> live =
          new ArrayList<>(IntStream.rangeClosed(1, size().intValue()).boxed().toList());
      int cursor = start - 1;
      int seat = 0;
      do {
        long count = countAfter.applyAsLong(seat);
        cursor = Math.floorMod(cursor + (count > 0 ? count - 1 : count) % live.size(), live.size());
        seat = live.remove(cursor);
      } while (seats.accept(seat) && !live.isEmpty());
    }

    @Override
    protected double workToPlay(double turns) {
      return WORK_PER_TURN * turns;
    }
  }
}
