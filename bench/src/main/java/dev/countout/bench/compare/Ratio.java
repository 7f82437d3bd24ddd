package dev.countout.bench.compare;

import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * How many times as long the new build takes. Its statistics are Student's, on the logarithms of
 * paired ratios: pairing cancels drift, and logarithms treat twice and half alike.
 *
 * @param logMean the mean of the logarithms
 * @param error the standard error of that mean
 * @param pairs how many ratios there were
 */
record Ratio(double logMean, double error, int pairs) {
  /** The chance left at each end of a 95% interval. */
  private static final double TAIL = 0.025;

  /** Where a ratio lies with respect to a threshold. */
  enum Verdict {
    REGRESSED,
    FINE,
    INCONCLUSIVE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Summarises two or more ratios of new time to old. */
  static Ratio of(List<Double> ratios) {
    SummaryStatistics logs = new SummaryStatistics();
    ratios.forEach(ratio -> logs.addValue(Math.log(ratio)));
    return new Ratio(
        logs.getMean(), logs.getStandardDeviation() / Math.sqrt(ratios.size()), ratios.size());
  }

  double mean() {
    return Math.exp(logMean);
  }

  double low() {
    return Math.exp(logMean - margin());
  }

  double high() {
    return Math.exp(logMean + margin());
  }

  private double margin() {
    return error * new TDistribution(pairs - 1).inverseCumulativeProbability(1 - TAIL);
  }

  /** Returns the chance of a mean this high, if the true ratio were just the threshold. */
  private double chance(double threshold) {
    double excess = logMean - Math.log(threshold);
    return error == 0
        ? (excess > 0 ? 0 : 1)
        : new TDistribution(pairs - 1).cumulativeProbability(-excess / error);
  }

  /**
   * Gives each ratio its verdict, so that all of them together raise a false alarm no more often
   * than one would. This is Holm's method: of n ratios, the clearest must pass a test n times as
   * strict, the next one n − 1 times, and so on until one does not.
   */
  static List<Verdict> verdicts(List<Ratio> ratios, double threshold) {
    double[] chances =
        ratios.stream().mapToDouble(ratio -> ratio.chance(threshold)).sorted().toArray();
    int regressed = 0;
    while (regressed < chances.length && chances[regressed] < TAIL / (chances.length - regressed)) {
      regressed++;
    }
    double worst = regressed == 0 ? -1 : chances[regressed - 1];
    return ratios.stream()
        .map(
            ratio ->
                ratio.chance(threshold) <= worst
                    ? Verdict.REGRESSED
                    : ratio.high() < threshold ? Verdict.FINE : Verdict.INCONCLUSIVE)
        .toList();
  }
}
