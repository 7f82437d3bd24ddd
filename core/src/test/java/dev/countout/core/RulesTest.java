package dev.countout.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.contract.RuleLaws;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * Runs the {@link RuleLaws} tests on {@link ListSolver}, which only plays games. This checks the
 * default implementations that core provides for all the other queries.
 */
class RulesTest implements RuleLaws {
  private final ListSolver solver = new ListSolver();

  @Override
  public Solvers solvers() {
    return new Solvers() {
      @Override
      public JosephusSolver josephus() {
        return solver;
      }

      @Override
      public BalloonSolver balloons() {
        return solver;
      }

      @Override
      public ShuffleSolver shuffles() {
        throw new UnsupportedOperationException("these tests do not use shuffles");
      }
    };
  }

  @Test
  void aSearchTriesEachStepOfOnePeriodOnce() {
    List<Long> tried = new ArrayList<>();
    Rescue rescue = Rescue.of(4, 1, 2).from(5);
    assertThat(rescue.search(k -> !tried.add(k))).isEqualTo(new StepResult.Impossible(2));
    assertThat(tried).isEqualTo(LongStream.range(5, 5 + 12).boxed().toList());
    assertThat(rescue.leastStep()).isEqualTo(5);
    assertThat(rescue.from(Long.MAX_VALUE - 11).search(k -> false))
        .isEqualTo(new StepResult.Impossible(2));
    assertThat(rescue.from(Long.MAX_VALUE - 10).search(k -> false))
        .isEqualTo(new StepResult.TooLarge());
  }
}
