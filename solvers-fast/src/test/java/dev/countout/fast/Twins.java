package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import dev.countout.core.Solvers;
import dev.countout.naive.NaiveSolvers;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Sets the fast solvers against their slow twins. */
final class Twins {
  static final Solvers FAST = FastSolvers.create();
  static final Solvers NAIVE = NaiveSolvers.create();

  private Twins() {}

  static void assertAgree(String what, Function<Solvers, Object> question) {
    assertThat(question.apply(FAST)).as(what).isEqualTo(question.apply(NAIVE));
  }

  static void assertAgree(String what, Josephus game) {
    assertAgree(what, solvers -> solvers.josephus().order(game).toPermutation());
  }

  static void assertAgree(String what, Balloons balloons) {
    assertAgree(what, solvers -> solvers.balloons().order(balloons).toPermutation());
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
