package dev.countout.core;

import static dev.countout.core.ArgumentAssertions.assertIllegalArgument;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class StepsTest {
  private static List<Long> take(LongSupplier counts, int turns) {
    return LongStream.generate(counts).limit(turns).boxed().toList();
  }

  @Test
  void primesCrossSegmentsInBothDirections() {
    List<Long> primes =
        LongStream.range(2, 700_000)
            .filter(
                n ->
                    LongStream.rangeClosed(2, (long) Math.sqrt((double) n))
                        .noneMatch(d -> n % d == 0))
            .boxed()
            .toList();
    for (int size : new int[] {1, primes.size()}) {
      Josephus game = Josephus.of(size, Steps.primes());
      assertThat(take(game.counts(1), primes.size()).equals(primes)).isTrue();
      List<Long> back = new ArrayList<>(take(game.countsBack(primes.size()), primes.size()));
      Collections.reverse(back);
      assertThat(back.equals(primes)).isTrue();
    }
    assertThat(Josephus.of(2_000_000, Steps.primes()).counts(1_000_000).getAsLong())
        .isEqualTo(15_485_863); // OEIS A006988
  }

  @Test
  void countsBackIsTheReverseOfCountsFromAnyTurn() {
    Josephus game = Josephus.ofSteps(11, 2, -3, 5).reversingEvery(4);
    List<Long> counts = List.of(2L, -3L, 5L, 2L, 3L, -5L, -2L, 3L, 5L, 2L, -3L);
    for (int turn = 1; turn <= counts.size(); turn++) {
      List<Long> back = new ArrayList<>(take(game.countsBack(turn), turn));
      Collections.reverse(back);
      assertThat(back).isEqualTo(counts.subList(0, turn));
      assertThat(take(game.counts(turn), counts.size() - turn + 1))
          .isEqualTo(counts.subList(turn - 1, counts.size()));
    }
  }

  @Test
  void countsThatOverflowALongSelectTheSameSeat() {
    int size = Order.MAX_PLAYED;
    Josephus cubes = Josephus.of(size, Steps.cubes());
    for (int turn : new int[] {(1 << 21) - 1, 1 << 21, size / 2, size - 7, size}) {
      BigInteger exact = BigInteger.valueOf(turn).pow(3);
      BigInteger live = BigInteger.valueOf(size - turn + 1L);
      long count = cubes.counts(turn).getAsLong();
      assertThat(count).isPositive();
      assertThat(BigInteger.valueOf(count).mod(live)).isEqualTo(exact.mod(live));
      assertThat(cubes.exactCount(turn, count)).isEqualTo(exact);
    }
  }

  @Test
  void aTraceShowsTheExactCount() {
    Josephus game =
        Josephus.of(4, Steps.progression(1, Long.MAX_VALUE))
            .withOpening(Opening.firstOut(1))
            .reversingEvery(3);
    assertThat(CircleTrace.of(game, new ListSolver(), 1, 4).turns())
        .map(turn -> turn.exactCount().toString())
        .containsExactly("1", "1", "9223372036854775807", "-18446744073709551613");
  }

  @Test
  void aProgressionMayNotReachZeroWithinTheGame() {
    Steps down = Steps.progression(3, 2);
    assertThat(take(Josephus.of(3, down).counts(1), 3)).containsExactly(3L, 2L, 1L);
    assertThat(Josephus.of(BigInteger.valueOf(4), down, Opening.firstOut(1)).steps())
        .isEqualTo(down);
    assertThat(take(Josephus.of(9, Steps.progression(3, 1)).counts(1), 3))
        .containsExactly(3L, 1L, -1L);
    assertIllegalArgument("reach 0 at step 4", () -> Josephus.of(4, down));
    assertIllegalArgument("not 0", () -> Steps.progression(1, 0));
    assertIllegalArgument("difference", () -> Steps.progression(-Long.MAX_VALUE, 1));
  }

  @Test
  void aGameThatNeverReachesItsReversalIsConstant() {
    assertThat(Josephus.of(1_000_000_000_000L, 3).reversingEvery(1_000_000_000_000L).constantStep())
        .hasValue(3);
    assertThat(Josephus.of(8, 3).reversingEvery(7).constantStep()).isEmpty();
    assertThat(Steps.progression(4, 4).constant()).hasValue(4);
  }

  @Test
  void theEstimatedMeanOfGrowingStepsIsWithinTwentyPercent() {
    for (Steps steps :
        List.of(Steps.primes(), Steps.squares(), Steps.cubes(), Steps.progression(-9, -20))) {
      Josephus game = Josephus.of(1000, steps);
      double mean =
          take(game.counts(1), 1000).stream()
              .mapToDouble(c -> Math.min(Math.abs((double) c), 1e6))
              .average()
              .orElseThrow();
      assertThat(game.meanStep(1e6)).isBetween(0.8 * mean, 1.2 * mean);
    }
  }

  @Test
  void aProgressionIsExactWhileItFitsInALong() {
    for (int sign : new int[] {1, -1}) {
      Josephus game =
          Josephus.of(
              9, Steps.progression(sign * (Long.MAX_VALUE - 2), sign * (Long.MAX_VALUE - 1)));
      assertThat(game.counts(3).getAsLong()).isEqualTo(sign * Long.MAX_VALUE);
      assertThat(Long.signum(game.counts(4).getAsLong())).isEqualTo(sign);
    }
    assertIllegalArgument("reach 0 at step 4", () -> Josephus.of(5, Steps.progression(6, 4)));
    assertIllegalArgument("not 0", () -> Josephus.of(9, 2).countsBack(0));
  }

  @Test
  void exactCountsOfAListOfStepsAreThoseSteps() {
    assertThat(CircleTrace.of(Josephus.ofSteps(3, -5, 7), new ListSolver(), 1, 2).turns())
        .map(turn -> turn.exactCount().intValue())
        .containsExactly(-5, 7);
  }

  @Test
  void sievingCostsMoreThanAFormula() {
    assertThat(Steps.primes().workPerStep()).isGreaterThan(Steps.cubes().workPerStep());
    assertThat(Steps.cubes().workPerStep()).isPositive();
  }
}
