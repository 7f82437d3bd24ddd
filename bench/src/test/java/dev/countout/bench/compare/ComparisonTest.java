package dev.countout.bench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.countout.bench.compare.Ratio.Verdict;
import dev.countout.cli.Outcome;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private final StringBuilder runs = new StringBuilder();

  private Comparison.Build build(char side, double nanos, String... benchmarks) {
    return new Comparison.Build(
        List.of(benchmarks),
        name -> {
          runs.append(side);
          return nanos;
        });
  }

  private static Outcome compare(Comparison.Build older, Comparison.Build newer) {
    return Outcome.run(shell -> new Comparison(4, 1.1, shell).run(older, newer, null));
  }

  @Test
  void theIntervalIsAStudentTIntervalOnLogarithms() {
    // The mean is 0.3, and the standard error is 0.1581 / √5. The critical value of t for 4 degrees
    // of freedom is 2.7764.
    Ratio ratio = Ratio.of(Stream.of(0.1, 0.2, 0.3, 0.4, 0.5).map(Math::exp).toList());
    assertThat(Math.log(ratio.mean())).isCloseTo(0.3, within(1e-9));
    assertThat(Math.log(ratio.low())).isCloseTo(0.10368, within(1e-5));
    assertThat(Math.log(ratio.high())).isCloseTo(0.49632, within(1e-5));
    assertThat(Ratio.of(List.of(2.0, 0.5)).mean()).isCloseTo(1, within(1e-9));
  }

  @Test
  void aVerdictNeedsTheWholeIntervalOnOneSide() {
    assertThat(Ratio.verdicts(List.of(above(2.1)), 1.1)).containsExactly(Verdict.REGRESSED);
    assertThat(Ratio.verdicts(List.of(above(2.0)), 1.1)).containsExactly(Verdict.INCONCLUSIVE);
    assertThat(Ratio.verdicts(List.of(above(-2.0)), 1.1)).containsExactly(Verdict.INCONCLUSIVE);
    assertThat(Ratio.verdicts(List.of(above(-2.1)), 1.1)).containsExactly(Verdict.FINE);
  }

  /**
   * Returns a ratio that is {@code errors} standard errors above 1.1. It has 20 pairs, for which
   * the critical value of t is 2.093.
   */
  private static Ratio above(double errors) {
    return new Ratio(Math.log(1.1) + 0.01 * errors, 0.01, 20);
  }

  @Test
  void moreBenchmarksNeedClearerEvidence() {
    // With two ratios the first p-value must be half as large, so the critical t is 2.433.
    assertThat(Ratio.verdicts(List.of(above(2.4), above(2.1)), 1.1))
        .containsOnly(Verdict.INCONCLUSIVE);
    assertThat(Ratio.verdicts(List.of(above(2.1), above(2.5)), 1.1))
        .containsOnly(Verdict.REGRESSED);
    assertThat(Ratio.verdicts(List.of(above(2.5), above(-3)), 1.1))
        .containsExactly(Verdict.REGRESSED, Verdict.FINE);
  }

  @Test
  void interleavesTheBuildsAndListsWhatOnlyOneHas() {
    Outcome result = compare(build('o', 100, "both", "gone"), build('n', 130, "both", "added"));
    assertThat(runs).hasToString("onnoonno");
    assertThat(result.exit()).isOne();
    assertThat(result.out().replaceAll(" +", " "))
        .contains("both 1.30 1.30 to 1.30 regressed", "gone only in old", "added only in new");
  }

  @Test
  void aFasterBuildIsFineAndNothingInCommonIsAnError() {
    assertThat(compare(build('o', 130, "a"), build('n', 100, "a")).exit()).isZero();
    assertThat(compare(build('o', 100, "a"), build('n', 100, "b")).exit()).isEqualTo(2);
  }
}
