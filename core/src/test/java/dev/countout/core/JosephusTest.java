package dev.countout.core;

import static dev.countout.core.ArgumentAssertions.assertIllegalArgument;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class JosephusTest {
  private static List<Long> counts(Josephus game, int firstTurn, int turns) {
    return LongStream.generate(game.counts(firstTurn)).limit(turns).boxed().toList();
  }

  @Test
  void sizeMayHaveUpToAThousandDigits() {
    BigInteger tooLarge = BigInteger.TEN.pow(1000);
    BigInteger largest = tooLarge.subtract(BigInteger.ONE);
    assertThat(Josephus.of(largest, Long.MAX_VALUE).size()).isEqualTo(largest);
    assertIllegalArgument("at most 1000 digits", () -> Josephus.of(tooLarge, 2));
    assertIllegalArgument("N must be at least 1, not 0", () -> Josephus.of(0, 2));
  }

  @Test
  void rejectsInvalidStepsReversalsAndTurns() {
    assertIllegalArgument(
        "K must be from 1 to 9223372036854775807, not 0", () -> Josephus.of(7, 0));
    assertIllegalArgument("not 0", () -> Josephus.ofSteps(7, 2, 0));
    assertIllegalArgument("not " + Long.MIN_VALUE, () -> Josephus.ofSteps(7, Long.MIN_VALUE));
    assertIllegalArgument("at least one step", () -> Josephus.ofSteps(7));
    assertIllegalArgument("not 0", () -> Josephus.of(7, 2).reversingEvery(0));
    assertIllegalArgument("not 0", () -> Josephus.of(7, 2).counts(0));
  }

  @Test
  void theOpeningSeatIsInTheCircle() {
    Opening last = Opening.firstOut(7);
    assertThat(Josephus.of(7, 2).withOpening(last).opening()).isSameAs(last);
    assertThat(last.isFirstOut()).isTrue();
    assertThat(Opening.startAt(7).isFirstOut()).isFalse();
    assertIllegalArgument(
        "from 1 to 7, not 8", () -> Josephus.of(7, 2).withOpening(Opening.startAt(8)));
    assertIllegalArgument("not 0", () -> Opening.startAt(0));
  }

  @Test
  void onlyAConstantStepMayHaveMoreSeatsThanCanBePlayed() {
    long tooManyToPlay = Order.MAX_PLAYED + 1L;
    assertThat(Josephus.ofSteps(tooManyToPlay, -3, -3).constantStep()).hasValue(-3);
    assertThat(Josephus.ofSteps(Order.MAX_PLAYED, 2, 3).constantStep()).isEmpty();
    assertIllegalArgument("varying step", () -> Josephus.ofSteps(tooManyToPlay, 2, 3));
    assertIllegalArgument("varying step", () -> Josephus.of(tooManyToPlay, 2).reversingEvery(5));
  }

  @Test
  void keepsItsOwnCopyOfTheSteps() {
    long[] steps = {2, 3};
    Josephus game = Josephus.ofSteps(7, steps);
    steps[0] = 9;
    assertThat(counts(game, 1, 3)).containsExactly(2L, 3L, 2L);
  }

  @Test
  void countsCanBeginAtAnyTurn() {
    Josephus reversing = Josephus.ofSteps(99, 2, -3, 5).reversingEvery(4);
    Josephus opened = reversing.withOpening(Opening.firstOut(9));
    assertThat(counts(reversing, 1, 9)).containsExactly(2L, -3L, 5L, 2L, 3L, -5L, -2L, 3L, 5L);
    assertThat(counts(opened, 1, 9)).containsExactly(1L, 2L, -3L, 5L, -2L, 3L, -5L, -2L, -3L);
    for (Josephus game : List.of(reversing, opened)) {
      for (int turn = 1; turn <= 20; turn++) {
        assertThat(counts(game, turn, 10))
            .isEqualTo(counts(game, 1, 30).subList(turn - 1, turn + 9));
      }
    }
  }

  @Test
  void theMeanStepIsCapped() {
    assertThat(Josephus.ofSteps(7, -2, 100, 3).meanStep(10)).isEqualTo(5);
  }
}
