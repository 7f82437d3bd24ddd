package dev.countout.contract;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The games on a list, with exact counts. It shares nothing with the library, not even its rules.
 */
final class Simulation {
  private Simulation() {}

  /** Returns the order, given the t-th step for each t from 1. With 0 there is no reversal. */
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
