package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests that {@link FenwickTree} agrees with a simple list for every guess, and that the guesses
 * from {@link Guesses} are close to the correct cell.
 */
class FenwickTreeTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 63, 64, 65, 511, 512, 513, 900})
  void findAndRankOfAgreeWithAListForEveryGuess(int size) {
    Random random = new Random(size);
    FenwickTree tree = new FenwickTree(size);
    List<Integer> live = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    while (!live.isEmpty()) {
      int rank = random.nextInt(live.size());
      int cell = live.remove(rank);
      assertThat(
              IntStream.rangeClosed(-2, size + 2).map(guess -> tree.find(rank, guess)).distinct())
          .containsExactly(cell);
      assertThat(tree.rankOf(cell)).isEqualTo(rank);
      tree.remove(cell);
    }
  }

  /**
   * On average, the three prefetched cache lines reach one and a half lines, or 24 cells, to each
   * side of the guess.
   */
  @ParameterizedTest
  @CsvSource({"16500, 1000", "100000, 10000", "8388607, 100000", "10000000, 600000"})
  void mostGuessesForRandomPopsAreWithinThePrefetchedRange(int size, int holes) {
    Random random = new Random(size);
    FenwickTree tree = new FenwickTree(size);
    int live = size;
    while (live > size - holes) {
      int rank = random.nextInt(live--);
      tree.remove(tree.find(rank, rank));
    }
    Guesses guesses = new Guesses();
    guesses.calibrate(tree, live);
    assertThat(guesses.next(live - 1)).as("in the last section").isCloseTo(size, within(24));
    int near = 0;
    for (int pop = 0; pop < Removals.BATCH; pop++) {
      int rank = random.nextInt(live--);
      int guess = guesses.next(rank);
      int cell = tree.find(rank, guess);
      tree.remove(cell);
      near += Math.abs(guess - cell) <= 24 ? 1 : 0;
    }
    assertThat(near).isGreaterThan(Removals.BATCH * 85 / 100);
  }
}
