package dev.countout.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** The least that a solver must do, so that what core builds on top can be tested here. */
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

  /** Begins with the cursor just before the seat {@code start}. */
  private abstract static class ListOrder extends Order {
    ListOrder(BigInteger size) {
      super(size);
    }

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
