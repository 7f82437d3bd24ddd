package dev.countout.naive;

import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.SeatConsumer;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/** Josephus games, counted out seat by seat. */
final class NaiveJosephus implements JosephusSolver {
  @Override
  public Order order(Josephus game) {
    return new Order(game.size()) {
      @Override
      protected void play(SeatConsumer seats) {
        boolean clockwise = game.counts(1).getAsLong() > 0;
        Circle circle = new Circle(size().intValue(), game.opening().seat().intValue(), clockwise);
        LongSupplier counts = game.counts(1);
        boolean wanted = true;
        while (wanted && circle.size() > 0) {
          wanted = seats.accept(circle.countOut(counts.getAsLong()));
        }
      }

      @Override
      protected double workToPlay(double turns) {
        double n = size().doubleValue();
        return n + turns * game.meanStep(n / 2);
      }
    };
  }

  /**
   * Replays the order. The Ks that fit the turns so far are always an arithmetic progression, and
   * each turn walks along it to the first K that also lands on the next seat.
   */
  @Override
  public StepResult findStep(Permutation order, Opening opening, DoubleConsumer meter) {
    Josephus game = Josephus.of(order.size(), 1).withOpening(opening);
    Circle circle = new Circle(order.size(), game.opening().seat().intValue(), true);
    if (opening.isFirstOut() && circle.countOut(1) != order.get(1)) {
      return new StepResult.Impossible(1);
    }
    BigInteger k = BigInteger.ONE;
    BigInteger stride = BigInteger.ONE;
    while (circle.size() > 0) {
      int left = circle.size();
      int turn = order.size() - left + 1;
      meter.accept((double) left + stride.bitLength());
      int passedOver = circle.countTo(order.get(turn));
      int strides = stridesUntil(passedOver, k.subtract(BigInteger.ONE), stride, left);
      if (strides == left) {
        return new StepResult.Impossible(turn);
      }
      k = k.add(stride.multiply(BigInteger.valueOf(strides)));
      stride = leastCommonMultiple(stride, BigInteger.valueOf(left));
    }
    return k.bitLength() < Long.SIZE
        ? new StepResult.Found(k.longValue())
        : new StepResult.TooLarge();
  }

  /** Returns how many strides round a circle lead from start to goal, or its size if none do. */
  private static int stridesUntil(int goal, BigInteger start, BigInteger stride, int size) {
    long at = start.mod(BigInteger.valueOf(size)).longValue();
    long hop = stride.mod(BigInteger.valueOf(size)).longValue();
    int strides = 0;
    while (strides < size && at != goal) {
      at = (at + hop) % size;
      strides++;
    }
    return strides;
  }

  private static BigInteger leastCommonMultiple(BigInteger a, BigInteger b) {
    return a.multiply(b.divide(a.gcd(b)));
  }
}
