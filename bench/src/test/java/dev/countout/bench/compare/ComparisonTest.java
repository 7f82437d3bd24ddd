package dev.countout.bench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.countout.bench.Bench;
import dev.countout.bench.compare.Ratio.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private final StringBuilder runs = new StringBuilder();

  private Build build(char side, double nanos, String... benchmarks) {
    return new Build(
        List.of(benchmarks),
        name -> {
          runs.append(side);
          return nanos;
        });
  }

  private static Bench compare(Build older, Build newer) {
    return Bench.run(shell -> new Comparison(4, 1.1, shell).run(older, newer));
  }

  @Test
  void theIntervalIsStudentsOnLogarithms() {
    // The mean is 0.3, the standard error 0.1581 / √5, and t for 4 degrees of freedom 2.7764.
    Ratio ratio = Ratio.of(Stream.of(0.1, 0.2, 0.3, 0.4, 0.5).map(Math::exp).toList());
    assertThat(Math.log(ratio.mean())).isCloseTo(0.3, within(1e-9));
    assertThat(Math.log(ratio.low())).isCloseTo(0.10368, within(1e-5));
    assertThat(Math.log(ratio.high())).isCloseTo(0.49632, within(1e-5));
    assertThat(Ratio.of(List.of(2.0, 0.5)).mean()).isCloseTo(1, within(1e-9));
  }

  @Test
  void aVerdictNeedsTheWholeIntervalOnOneSide() {
    assertThat(new Ratio(1.3, 1.11, 1.5).verdict(1.1)).isEqualTo(Verdict.REGRESSED);
    assertThat(new Ratio(1.3, 1.09, 1.5).verdict(1.1)).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(new Ratio(1.0, 0.9, 1.11).verdict(1.1)).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(new Ratio(1.0, 0.9, 1.09).verdict(1.1)).isEqualTo(Verdict.FINE);
  }

  @Test
  void interleavesTheBuildsAndListsWhatOnlyOneHas() {
    Bench result = compare(build('o', 100, "both", "gone"), build('n', 130, "both", "added"));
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
