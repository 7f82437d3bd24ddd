package dev.countout.naive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.countout.contract.SolversContract;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NaiveSolversTest implements SolversContract {
  @Override
  public Solvers solvers() {
    return NaiveSolvers.create();
  }

  @Test
  void refusesWhatItCannotActOut() {
    Order order = solvers().josephus().order(Josephus.of(1_000_000_000_000L, 2));
    assertThatIllegalArgumentException().isThrownBy(order::survivor);
  }

  @Test
  void aTurnCostsItsCountUpToHalfTheCircle() {
    assertThat(solvers().josephus().workAt(100, 7, 10)).isEqualTo(100 + 10 * 7);
    assertThat(solvers().josephus().workAt(100, 999, 10)).isEqualTo(100 + 10 * 50);
    Order popping = solvers().balloons().order(Balloons.of(1, -1, 99, 99));
    assertThat(popping.workOfTurn()).isEqualTo(4 + 1 + 1 + 2 + 2);
  }

  @Test
  void aShuffleCostsItsLiftsEachTime() {
    assertThat(solvers().shuffles().workToShuffle(Shuffles.of(9, 3, 1).withTimes(10)))
        .isEqualTo(9 + 10 * 2 * (16 + 4));
    assertThat(solvers().shuffles().workToUnshuffle(Deck.of(1, 2, 3, 4, 5)))
        .isEqualTo(2 * 2 * 3 * 5);
  }

  @Test
  void findingAStepCostsTheSeatsLeftAndTheLengthOfTheStride() {
    List<Double> meter = new ArrayList<>();
    solvers().josephus().findStep(Permutation.of(1, 2, 3), Opening.STANDARD, meter::add);
    assertThat(meter).containsExactly(3.0 + 1, 2.0 + 2, 1.0 + 3);
  }
}
