package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A row is right whatever the guess, and the guesses are near. */
class RowTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 63, 64, 65, 511, 512, 513, 900})
  void anyGuessFindsTheCell(int size) {
    Random random = new Random(size);
    Row row = new Row(size);
    List<Integer> live = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    while (!live.isEmpty()) {
      int rank = random.nextInt(live.size());
      int cell = live.remove(rank);
      assertThat(IntStream.rangeClosed(-2, size + 2).map(guess -> row.find(rank, guess)).distinct())
          .containsExactly(cell);
      row.remove(cell);
    }
  }

  /** The early loads reach a line and a half, or 24 cells, to either side. */
  @ParameterizedTest
  @CsvSource({"16500, 1000", "100000, 10000", "8388607, 100000", "10000000, 600000"})
  void mostGuessesAtRandomPopsAreWithinTheEarlyLoads(int size, int holes) {
    Random random = new Random(size);
    Row row = new Row(size);
    int live = size;
    while (live > size - holes) {
      int rank = random.nextInt(live--);
      row.remove(row.find(rank, rank));
    }
    Guesses guesses = new Guesses();
    guesses.survey(row, live);
    int near = 0;
    for (int pop = 0; pop < Removals.BATCH; pop++) {
      int rank = random.nextInt(live--);
      int guess = guesses.next(rank);
      int cell = row.find(rank, guess);
      row.remove(cell);
      near += Math.abs(guess - cell) <= 24 ? 1 : 0;
    }
    assertThat(near).isGreaterThan(Removals.BATCH * 85 / 100);
  }
}
