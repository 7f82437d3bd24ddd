package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import dev.countout.core.Permutation;
import dev.countout.core.Solvers;
import dev.countout.naive.NaiveSolvers;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Solvers and assertions for comparing the fast solvers with the naive solvers. */
final class Comparisons {
  static final Solvers FAST = FastSolvers.create();
  static final Solvers NAIVE = NaiveSolvers.create();

  /**
   * Solvers that use the laps and the tree even for small circles and small values of K. They never
   * use {@link SeatList} for a Josephus game or {@link ArrayLaps}, and they use {@link TopBlocks}
   * from 2^19 seats.
   */
  static final Solvers NO_LIST =
      new FastSolvers(
          Tuning.usual().listsUpTo(0).arrayLapsUpTo(0, 1).topBlocksFrom(1 << 19), 1, null);

  /**
   * Solvers that, if K is below 100, play about the first half of a game in {@link WordLaps} and
   * the rest in {@link ArrayLaps}.
   */
  static final Solvers EARLY_ARRAY =
      new FastSolvers(Tuning.treeOnly().arrayLapsUpTo(99, 2), 1, null);

  /**
   * Thresholds with which every full-height tree uses {@link TopBlocks}, and a {@link Pipeline} if
   * there are threads.
   */
  static final Tuning ALWAYS_PIPELINED =
      Tuning.usual().listsUpTo(0).arrayLapsUpTo(0, 1).topBlocksFrom(0).pipelineFrom(0);

  /** Solvers that search every tree in {@link SortedGroups}, with blocks of 256 seats. */
  static final Solvers GROUPED =
      new FastSolvers(Tuning.treeOnly().groupsFrom(0).groupsOf(8, 2), 1, null);

  private Comparisons() {}

  static void assertAgree(String what, Function<Solvers, Object> question) {
    assertThat(question.apply(FAST)).as(what).isEqualTo(question.apply(NAIVE));
  }

  static void assertAgree(String what, Josephus game) {
    assertThat(NAIVE.josephus().order(game).toPermutation())
        .as(what)
        .isEqualTo(FAST.josephus().order(game).toPermutation())
        .isEqualTo(NO_LIST.josephus().order(game).toPermutation())
        .isEqualTo(EARLY_ARRAY.josephus().order(game).toPermutation())
        .isEqualTo(GROUPED.josephus().order(game).toPermutation())
        .isEqualTo(
            new FastSolvers(ALWAYS_PIPELINED, 3, Thread::new)
                .josephus()
                .order(game)
                .toPermutation());
  }

  /**
   * Asserts that the naive solver, the fast solver and each of the three hop strategies give the
   * same order. The strategies are run directly, because the fast solver would not choose them for
   * a small circle.
   */
  static void assertAgree(String what, Balloons balloons) {
    int size = balloons.size();
    assertThat(NAIVE.balloons().order(balloons).toPermutation())
        .as(what)
        .isEqualTo(FAST.balloons().order(balloons).toPermutation())
        .isEqualTo(play(new ShortHops(balloons), size))
        .isEqualTo(play(new LongHops(balloons), size))
        .isEqualTo(play(new FarHops(balloons), size));
  }

  static Permutation play(Removals game, int size) {
    Permutation.Builder order = Permutation.builder(size);
    game.play(size, /* mirrored= */ false, order::offer);
    return order.build();
  }

  static void forEachPermutation(int size, Consumer<int[]> action) {
    permute(IntStream.rangeClosed(1, size).toArray(), 0, action);
  }

  private static void permute(int[] values, int fixed, Consumer<int[]> action) {
    if (fixed == values.length) {
      action.accept(values);
    }
    for (int i = fixed; i < values.length; i++) {
      int[] next = values.clone();
      next[fixed] = values[i];
      next[i] = values[fixed];
      permute(next, fixed + 1, action);
    }
  }
}
