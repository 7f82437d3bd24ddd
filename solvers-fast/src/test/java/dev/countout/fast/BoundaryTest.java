package dev.countout.fast;

import static dev.countout.fast.Comparisons.FAST;
import static dev.countout.fast.Comparisons.assertAgree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.Solvers;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks the fast solvers on both sides of each boundary: the sizes of a word, a tree node and a
 * batch, and the thresholds between strategies.
 */
class BoundaryTest {
  /**
   * Returns sizes around a word, a block of notes, one and two batches, and the lower tree levels.
   */
  static IntStream smallSizes() {
    return around(64, 128, 256, 512, Removals.BATCH, 2 * Removals.BATCH, 1 << 12);
  }

  /**
   * Returns sizes around the upper quad levels, the binary levels, and the start of prefetching.
   */
  static IntStream largeSizes() {
    return around(1 << 14, 1 << 16, 1 << 18, 1 << 20, 1 << 21, 1 << 22);
  }

  private static IntStream around(int... sizes) {
    return Arrays.stream(sizes).flatMap(size -> IntStream.rangeClosed(size - 1, size + 1));
  }

  private static Balloons balloons(int size, int longest) {
    Random random = new Random(size);
    return Balloons.of(random.ints(-longest, longest).filter(v -> v != 0).limit(size).toArray());
  }

  @ParameterizedTest
  @MethodSource("smallSizes")
  void josephusAtEachChangeOfStrategy(int n) {
    // The steps lie around each threshold: walking or selecting in WordLaps (5), ArrayLaps or a
    // tree (9), WordLaps or RootLaps (48), and RootLaps or Strides (n / 32).
    long[] steps = {
      1, 2, 4, 5, 6, 9, 10, 24, 47, 48, 49, n / 32 - 1, n / 32, n / 32 + 1, n, Long.MAX_VALUE
    };
    for (long k : Arrays.stream(steps).filter(step -> step > 0).toArray()) {
      assertAgree("K = " + k, Josephus.of(n, k));
    }
    assertAgree("mirrored", Josephus.ofSteps(n, -3).withOpening(Opening.startAt(n / 2)));
    assertAgree("varying", Josephus.ofSteps(n, 2, -n, 77).reversingEvery(Removals.BATCH));
  }

  @ParameterizedTest
  @MethodSource("smallSizes")
  void balloonsOnEitherSideOfTheShortHopsThreshold(int n) {
    for (int longest : new int[] {2, 76, 84, n, Integer.MAX_VALUE}) {
      assertAgree("notes up to " + longest, balloons(n, longest).withFirstOut(n));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 7, 30, 49, 130, 600})
  void aLongGameIsCorrectAcrossItsChangesOfStrategy(int k) {
    assertAgree("K = " + k, Josephus.of(70_001, k).withOpening(Opening.firstOut(70_000)));
  }

  /**
   * With a small K, several searches of a batch hit the same word. A staged batch must notice that
   * the word has changed since it was loaded.
   */
  @ParameterizedTest
  @ValueSource(ints = {(1 << 19) - Long.SIZE, (1 << 19) - Long.SIZE + 1})
  void leavesOnEitherSideOfTheStagingThreshold(int n) {
    assertAgree("K = 50", Josephus.of(n, 50));
    assertAgree("varying", Josephus.ofSteps(n, 9, -4, 30));
  }

  @Test
  void balloonsArePackedManyTimes() {
    assertAgree("packed", balloons(40_001, 900));
  }

  /**
   * The naive solver is too slow for these sizes. The played order is compared with queries for
   * single turns instead, which use a separate algorithm. {@code NO_LIST} is included because the
   * default solver builds no tree for K = 3.
   */
  @ParameterizedTest
  @MethodSource("largeSizes")
  void tallTreesAgreeWithPointQueries(int n) {
    long k = new long[] {3, 40_000, (long) (n * 0.618)}[n % 3];
    Order order = FAST.josephus().order(Josephus.of(n, k));
    for (Solvers solvers : List.of(FAST, Comparisons.NO_LIST)) {
      Permutation played = solvers.josephus().order(Josephus.of(n, k)).toPermutation();
      for (int turn : new int[] {1, n / 7, n / 2, n - n / 9, n - 1000, n}) {
        assertThat(played.get(turn)).as("turn %d", turn).isEqualTo(order.seatAt(turn));
      }
    }
  }

  @Test
  void aTallTreeOfBalloonsAgreesWithTheJosephusGameOfItsNotes() {
    Balloons balloons = balloons((1 << 21) + 1, 1 << 21);
    Permutation popped = FAST.balloons().order(balloons).toPermutation();
    long[] steps = popped.stream().mapToLong(balloons::note).toArray();
    Josephus game = Josephus.ofSteps(balloons.size(), steps).withOpening(Opening.firstOut(1));
    assertThat(FAST.josephus().order(game).toPermutation().equals(popped)).isTrue();
  }

  /**
   * The naive solver is too slow for these sizes, so {@link LongHops} and {@link FarHops} are
   * compared with each other.
   */
  @ParameterizedTest
  @ValueSource(ints = {(1 << 22) - 1, 1 << 22})
  void balloonsOnEitherSideOfTheFarHopsThreshold(int n) {
    Balloons balloons = balloons(n, n);
    Removals other = n < 1 << 22 ? new FarHops(balloons) : new LongHops(balloons);
    Permutation popped = FAST.balloons().order(balloons).toPermutation();
    assertThat(popped.equals(Comparisons.play(other, n))).isTrue();
  }

  @Test
  void theLargestPlayableCircleCausesNoOverflow() {
    Order order = FAST.josephus().order(Josephus.of(Order.MAX_PLAYED, 1_999_999_999_999L));
    int[] turn = {0};
    order.forEach(
        seat -> {
          assertThat(order.seatAt(++turn[0])).isEqualTo(seat);
          return turn[0] < 2 * Removals.BATCH;
        });
    assertThat(turn[0]).isEqualTo(2 * Removals.BATCH);
  }
}
