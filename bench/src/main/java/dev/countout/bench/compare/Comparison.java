package dev.countout.bench.compare;

import dev.countout.bench.compare.Ratio.Verdict;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Times two builds in the order old, new, new, old, and gives each benchmark a verdict. The method
 * follows Laaber, Scheuner and Leitner 2019, doi:10.1007/s10664-019-09681-1.
 */
public final class Comparison {
  private final int pairs;
  private final double threshold;
  private final Shell shell;

  /** Makes a comparison in which a ratio above {@code threshold}, such as 1.1, is a regression. */
  public Comparison(int pairs, double threshold, Shell shell) {
    this.pairs = pairs;
    this.threshold = threshold;
    this.shell = shell;
  }

  /** Prints a table, and fails if a benchmark has regressed. */
  public void run(Build older, Build newer) {
    List<String> common = older.benchmarks().stream().filter(newer.benchmarks()::contains).toList();
    if (common.isEmpty()) {
      throw Failure.refusal("the two jars have no benchmark in common");
    }
    Progress bar = shell.begin("comparing", (double) common.size() * pairs);
    row("benchmark", "new/old", "95% interval", "verdict");
    int regressed = 0;
    for (String name : common) {
      Ratio ratio = measure(name, older, newer, bar);
      Verdict verdict = ratio.verdict(threshold);
      row(
          name,
          decimal(ratio.mean()),
          decimal(ratio.low()) + " to " + decimal(ratio.high()),
          verdict);
      regressed += verdict == Verdict.REGRESSED ? 1 : 0;
    }
    listOthers(older, common, "only in old");
    listOthers(newer, common, "only in new");
    if (regressed > 0) {
      throw new Failure(Exit.NO, regressed + " of " + common.size() + " benchmarks regressed");
    }
  }

  private Ratio measure(String name, Build older, Build newer, Progress bar) {
    bar.relabel(name);
    List<Double> ratios = new ArrayList<>();
    for (int pair = 0; pair < pairs; pair++) {
      boolean oldFirst = pair % 2 == 0;
      double first = (oldFirst ? older : newer).sampler().applyAsDouble(name);
      double second = (oldFirst ? newer : older).sampler().applyAsDouble(name);
      ratios.add(oldFirst ? second / first : first / second);
      bar.accept(1);
    }
    return Ratio.of(ratios);
  }

  private void listOthers(Build build, List<String> common, String remark) {
    build.benchmarks().stream()
        .filter(name -> !common.contains(name))
        .forEach(name -> row(name, "", "", remark));
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  private void row(Object... cells) {
    shell.println(String.format(Locale.ROOT, "%-30s %7s  %-14s %s", cells));
  }
}
