package dev.countout.core;

import static dev.countout.core.ArgumentAssertions.assertIllegalArgument;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.CircleTrace.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CircleTraceTest {
  private final ListSolver solver = new ListSolver();

  private static List<String> describe(CircleTrace trace) {
    return trace.turns().stream().map(CircleTraceTest::describe).toList();
  }

  private static String describe(Turn turn) {
    List<Integer> remaining = turn.remaining().boxed().toList();
    List<Integer> reversed = new ArrayList<>(turn.remainingAnticlockwise().boxed().toList());
    Collections.reverse(reversed);
    assertThat(reversed).isEqualTo(remaining);
    return turn.number()
        + ": "
        + turn.count()
        + " "
        + turn.counted()
        + " "
        + turn.seat()
        + " "
        + remaining;
  }

  @Test
  void recordsEachTurnOfAJosephusGame() {
    CircleTrace trace = CircleTrace.of(Josephus.of(5, 3), solver, 1, 5);
    assertThat(trace.size()).isEqualTo(5);
    assertThat(describe(trace))
        .containsExactly(
            "1: 3 [1, 2, 3] 3 [4, 5, 1, 2]",
            "2: 3 [4, 5, 1] 1 [2, 4, 5]",
            "3: 3 [2, 4, 5] 5 [2, 4]",
            "4: 3 [2] 2 [4]",
            "5: 3 [4] 4 []");
  }

  @Test
  void recordsEachPopWithThePreviousNoteAsItsCount() {
    assertThat(describe(CircleTrace.of(Balloons.of(3, 2, 1, -3, -1), solver, 1, 5)))
        .containsExactly(
            "1: 1 [1] 1 [2, 3, 4, 5]",
            "2: 3 [2, 3, 4] 4 [5, 2, 3]",
            "3: -3 [3, 2, 5] 5 [2, 3]",
            "4: -1 [3] 3 [2]",
            "5: 1 [2] 2 []");
  }

  @Test
  void aPartialTraceMatchesTheSameTurnsOfTheFullTrace() {
    Josephus game = Josephus.ofSteps(12, 2, -5, 7).reversingEvery(4);
    Balloons balloons = Balloons.of(3, -2, 7, 1, -9, 4, 4, -1, 2, 12, -6, 5);
    List<String> wholeGame = describe(CircleTrace.of(game, solver, 1, 12));
    List<String> allPops = describe(CircleTrace.of(balloons, solver, 1, 12));
    for (int first = 1; first <= 10; first++) {
      assertThat(describe(CircleTrace.of(game, solver, first, first + 2)))
          .isEqualTo(wholeGame.subList(first - 1, first + 2));
      assertThat(describe(CircleTrace.of(balloons, solver, first, first + 2)))
          .isEqualTo(allPops.subList(first - 1, first + 2));
    }
    assertIllegalArgument("not 13", () -> CircleTrace.of(game, solver, 1, 13));
  }
}
