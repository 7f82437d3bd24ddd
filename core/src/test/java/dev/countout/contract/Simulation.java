package dev.countout.contract;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An independent simulation of Josephus games, which uses a list and exact {@code BigInteger}
 * counts. It uses no library code, not even to compute the steps.
 */
final class Simulation {
  private Simulation() {}

  /**
   * Returns the seats in order of leaving. The function {@code step} returns the t-th step, where t
   * starts at 1. If {@code reverseEvery} is 0, the direction never reverses.
   */
  static List<Integer> play(
      int size, IntFunction<BigInteger> step, int start, boolean firstOut, int reverseEvery) {
    List<Integer> live = new ArrayList<>(IntStream.rangeClosed(1, size).boxed().toList());
    List<Integer> order = new ArrayList<>();
    int gap = firstOut || step.apply(1).signum() > 0 ? start - 1 : start;
    for (int turn = 1; turn <= size; turn++) {
      BigInteger count =
          firstOut && turn == 1 ? BigInteger.ONE : step.apply(firstOut ? turn - 1 : turn);
      count = reverseEvery > 0 && (turn - 1) / reverseEvery % 2 == 1 ? count.negate() : count;
      gap =
          count
              .add(BigInteger.valueOf(count.signum() > 0 ? gap - 1L : gap))
              .mod(BigInteger.valueOf(live.size()))
              .intValue();
      order.add(live.remove(gap));
    }
    return order;
  }

  static List<BigInteger> primes(int count) {
    return Stream.iterate(BigInteger.TWO, BigInteger::nextProbablePrime).limit(count).toList();
  }
}
