package dev.countout.bench.compare;

import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * The estimated ratio of the new build's time to the old build's time. It uses Student's
 * t-distribution on the logarithms of the ratios from pairs of runs. Pairing cancels slow changes
 * in the machine's speed, and logarithms give "twice as long" and "half as long" equal weight.
 *
 * @param logMean the mean of the logarithms
 * @param error the standard error of that mean
 * @param pairs the number of pairs of runs
 */
record Ratio(double logMean, double error, int pairs) {
  /** The probability in each tail outside a 95% confidence interval. */
  private static final double TAIL = 0.025;

  /** Whether a ratio is clearly above the threshold, clearly below it, or too close to tell. */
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

  /**
   * Returns the one-sided p-value: the probability of measuring a mean at least this high if the
   * true ratio were equal to the threshold.
   */
  private double pValue(double threshold) {
    double excess = logMean - Math.log(threshold);
    return error == 0
        ? (excess > 0 ? 0 : 1)
        : new TDistribution(pairs - 1).cumulativeProbability(-excess / error);
  }

  /**
   * Returns a verdict for each ratio. The Holm-Bonferroni method keeps the probability of any false
   * regression as low as it is for a single ratio. With n ratios, the smallest p-value must be
   * below {@code TAIL / n}, the next below {@code TAIL / (n - 1)}, and so on. The ratios that come
   * before the first p-value that is too large have regressed.
   */
  static List<Verdict> verdicts(List<Ratio> ratios, double threshold) {
    double[] pValues =
        ratios.stream().mapToDouble(ratio -> ratio.pValue(threshold)).sorted().toArray();
    int regressed = 0;
    while (regressed < pValues.length && pValues[regressed] < TAIL / (pValues.length - regressed)) {
      regressed++;
    }
    double largestSignificant = regressed == 0 ? -1 : pValues[regressed - 1];
    return ratios.stream()
        .map(
            ratio ->
                ratio.pValue(threshold) <= largestSignificant
                    ? Verdict.REGRESSED
                    : ratio.high() < threshold ? Verdict.FINE : Verdict.INCONCLUSIVE)
        .toList();
  }
}
