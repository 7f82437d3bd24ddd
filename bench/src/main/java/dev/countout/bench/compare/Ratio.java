package dev.countout.bench.compare;

import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * How many times as long the new build takes, with a 95% confidence interval: Student's, on the
 * logarithms of paired ratios. Pairing cancels drift, and logarithms treat twice and half alike.
 *
 * @param mean the geometric mean of the ratios
 * @param low the interval's lower end
 * @param high the interval's upper end
 */
record Ratio(double mean, double low, double high) {
  /** Where an interval lies with respect to a threshold. */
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
    double t = new TDistribution(ratios.size() - 1).inverseCumulativeProbability(0.975);
    double margin = t * logs.getStandardDeviation() / Math.sqrt(ratios.size());
    double mean = logs.getMean();
    return new Ratio(Math.exp(mean), Math.exp(mean - margin), Math.exp(mean + margin));
  }

  Verdict verdict(double threshold) {
    if (low > threshold) {
      return Verdict.REGRESSED;
    }
    return high < threshold ? Verdict.FINE : Verdict.INCONCLUSIVE;
  }
}
