package dev.countout.contract;

import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Generators of random games for property tests. They cover lists of steps, both kinds of opening,
 * reversals, and balloon circles.
 */
public final class Games {
  private Games() {}

  public static Arbitrary<Josephus> josephus(int maxSize) {
    Arbitrary<Long> step =
        Arbitraries.oneOf(
                Arbitraries.longs().between(-9, 9),
                Arbitraries.longs().between(-2L * maxSize, 2L * maxSize),
                Arbitraries.longs().greaterOrEqual(-Long.MAX_VALUE))
            .filter(count -> count != 0);
    Arbitrary<long[]> steps =
        Arbitraries.of(1, 1, 1, 2, 5).flatMap(length -> step.array(long[].class).ofSize(length));
    Arbitrary<Integer> reversal = Arbitraries.of(0, 0, 0, 0, 1, 2, 7);
    return Arbitraries.integers()
        .between(1, maxSize)
        .flatMap(
            size ->
                Combinators.combine(steps, opening(size), reversal)
                    .as((counts, opening, every) -> game(size, counts, opening, every)));
  }

  private static Josephus game(int size, long[] steps, Opening opening, int reverseEvery) {
    Josephus game = Josephus.ofSteps(size, steps).withOpening(opening);
    return reverseEvery == 0 ? game : game.reversingEvery(reverseEvery);
  }

  public static Arbitrary<Opening> opening(int size) {
    return Arbitraries.longs()
        .between(1, size)
        .flatMap(seat -> Arbitraries.of(Opening.startAt(seat), Opening.firstOut(seat)));
  }

  public static Arbitrary<Balloons> balloons(int maxSize) {
    return Arbitraries.of(1, 9, maxSize, Integer.MAX_VALUE)
        .flatMap(
            maxNote ->
                Arbitraries.integers()
                    .between(-maxNote - 1, maxNote)
                    .filter(note -> note != 0)
                    .array(int[].class)
                    .ofMinSize(1)
                    .ofMaxSize(maxSize))
        .map(Balloons::of)
        .flatMap(
            circle -> Arbitraries.integers().between(1, circle.size()).map(circle::withFirstOut));
  }
}
