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

/** Solves Josephus games by counting round the circle one seat at a time. */
final class NaiveJosephus implements JosephusSolver {
  @Override
  public Order order(Josephus game) {
    return new Order(game.size()) {
      @Override
      protected void play(SeatConsumer seats) {
        boolean clockwise = game.counts(1).getAsLong() > 0;
        Circle circle = new Circle(size().intValue(), game.opening().seat().intValue(), clockwise);
        LongSupplier counts = game.counts(1);
        boolean keepPlaying = true;
        while (keepPlaying && circle.size() > 0) {
          keepPlaying = seats.accept(circle.countOut(counts.getAsLong()));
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
   * Finds K by replaying the order. The Ks that match all the turns so far always form an
   * arithmetic progression: {@code k}, {@code k + stride}, and so on. Each turn advances {@code k}
   * along the progression to the first K that also selects the next seat of the order.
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

  /**
   * Returns the smallest number of times that {@code stride} must be added to {@code start} to
   * reach {@code goal} modulo {@code size}. Returns {@code size} if the goal is never reached.
   */
  private static int stridesUntil(int goal, BigInteger start, BigInteger stride, int size) {
    long at = start.mod(BigInteger.valueOf(size)).longValue();
    long reducedStride = stride.mod(BigInteger.valueOf(size)).longValue();
    int strides = 0;
    while (strides < size && at != goal) {
      at = (at + reducedStride) % size;
      strides++;
    }
    return strides;
  }

  private static BigInteger leastCommonMultiple(BigInteger a, BigInteger b) {
    return a.multiply(b.divide(a.gcd(b)));
  }
}
