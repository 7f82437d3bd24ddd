package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Josephus;
import dev.countout.core.Solvers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SortedGroupsTest {
  private static final Solvers PLAIN_TREE = new FastSolvers(Tuning.treeOnly(), 1, null);

  @ParameterizedTest
  @CsvSource({"1025, 6, 1", "3072, 8, 1", "70001, 9, 16", "70001, 20, 512", "300000, 12, 3"})
  void givesTheSameOrderAsThePlainTree(int size, int blockShift, int seatsPerSearch) {
    Tuning tuning = Tuning.treeOnly().groupsFrom(0).groupsOf(blockShift, seatsPerSearch);
    tuning.topBlocksFrom(50_000).rootLapsFrom(32).pipelineFrom(0);
    for (Josephus game :
        List.of(
            Josephus.of(size, 3),
            Josephus.of(size, 1000),
            Josephus.of(size, size * 618L / 1000),
            Josephus.ofSteps(size, 1, 1, -77, 123_456_789))) {
      for (int threads : new int[] {1, 2, 5}) {
        assertThat(
                new FastSolvers(tuning, threads, Thread::new)
                    .josephus()
                    .order(game)
                    .toPermutation())
            .isEqualTo(PLAIN_TREE.josephus().order(game).toPermutation());
      }
    }
  }

  @Test
  void theWorkersEndWhenTheConsumerStops() {
    List<Thread> workers = new ArrayList<>();
    Tuning tuning = Tuning.treeOnly().groupsFrom(0).groupsOf(12, 64).pipelineFrom(0);
    ThreadFactory factory =
        task -> {
          workers.add(new Thread(task));
          return workers.get(workers.size() - 1);
        };
    new FastSolvers(tuning, 2, factory)
        .josephus()
        .order(Josephus.of(1 << 20, 648_055))
        .forEach(seat -> false);
    assertThat(workers).isNotEmpty().noneMatch(Thread::isAlive);
  }

  @Test
  void playsFewerThanTwiceTheWantedTurnsPlusOneBatch() {
    int size = 1 << 20;
    for (int wanted : new int[] {10, 1025, 40_000}) {
      Bitmap seats = new Bitmap(size);
      Tuning tuning = Tuning.usual().groupsFrom(0).groupsOf(12, 1);
      int[] taken = {0};
      Searches.of(
              new Strides(size, 648_055, 0),
              new SeatTree(seats),
              size,
              new FastSolvers(tuning, 1, null))
          .play(size, /* mirrored= */ false, seat -> ++taken[0] < wanted);
      assertThat(size - seats.liveIn(0, 20)).isBetween(wanted, 2 * wanted + Removals.BATCH);
    }
  }
}
