package dev.countout.core;

import static dev.countout.core.ArgumentAssertions.assertIllegalArgument;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.contract.Orders;
import java.math.BigInteger;
import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;

/**
 * Tests the default methods of {@link Order} and {@link JosephusSolver}, using a solver that
 * overrides none of them.
 */
class OrderTest {
  private final JosephusSolver solver = new ListSolver();
  private final Order sample = solver.order(Josephus.of(7, 3));

  @Test
  void defaultQueriesAgreeWithThePlayedOrder() {
    assertThat(Orders.seats(sample)).containsExactly(3, 6, 2, 7, 5, 1, 4);
    for (int turn = 1; turn <= 7; turn++) {
      Orders.assertViewsAgree(sample, turn);
    }
    assertThat(solver.seatAt(7, 3, 2)).isEqualTo(6);
    assertThat(solver.turnOf(7, 3, 4)).isEqualTo(7);
  }

  @Test
  void defaultWorkIsTheCostOfPlayingToTheLastRequestedTurn() {
    assertThat(sample.workBetween(ONE, TWO)).isEqualTo(2 * ListSolver.WORK_PER_TURN);
    assertThat(sample.workOfTurn()).isEqualTo(7 * ListSolver.WORK_PER_TURN);
    assertThat(solver.workAt(7, 3, 4)).isEqualTo(4 * ListSolver.WORK_PER_TURN);
  }

  @Test
  void rejectsTurnsAndSeatsOutOfRange() {
    assertIllegalArgument("the turn must be from 1 to 7, not 0", () -> sample.seatAt(0));
    assertIllegalArgument("the seat must be from 1 to 7, not 8", () -> sample.turnOf(8));
    assertIllegalArgument(
        "the last turn must be from 2 to 7, not 1", () -> sample.workBetween(TWO, ONE));
    assertIllegalArgument("the number of turns", () -> sample.head(0));
  }

  @Test
  void rejectsPlayingMoreThanTwoBillionSeats() {
    assertThat(solver.order(Josephus.of(Order.MAX_PLAYED, 2)).isPlayable()).isTrue();
    Order tooLarge = solver.order(Josephus.of(BigInteger.ONE.shiftLeft(32).add(TWO), 2));
    assertIllegalArgument("to play a game turn by turn", () -> tooLarge.forEach(seat -> true));
    assertIllegalArgument("to play a game turn by turn", tooLarge::toPermutation);
    assertIllegalArgument("to play a game turn by turn", tooLarge::workOfTurn);
  }

  @Test
  void savingASeatReportsTheWorkOfEachStepTried() {
    DoubleSummaryStatistics reports = new DoubleSummaryStatistics();
    StepResult saved =
        solver.findStepToSave(
            BigInteger.valueOf(17), BigInteger.valueOf(13), Opening.firstOut(1), reports);
    assertThat(saved).isEqualTo(new StepResult.Found(7)); // UVa 151
    assertThat(reports.getSum()).isEqualTo(7 * 17 * ListSolver.WORK_PER_TURN);
  }

  @Test
  void aFirstOutSeatSurvivesOnlyInACircleOfOne() {
    assertThat(solver.findStepToSave(2, 1, Opening.firstOut(1)))
        .isEqualTo(new StepResult.Impossible(1));
    assertThat(solver.findStepToSave(1, 1, Opening.firstOut(1))).isEqualTo(new StepResult.Found(1));
    assertThat(solver.findStepToSave(2, 1, Opening.startAt(1))).isEqualTo(new StepResult.Found(2));
  }

  @Test
  void findStepWithoutACallbackDelegatesToTheSolver() {
    assertThat(solver.findStep(Permutation.of(2, 1), Opening.STANDARD))
        .isEqualTo(new StepResult.Impossible(2));
  }
}
