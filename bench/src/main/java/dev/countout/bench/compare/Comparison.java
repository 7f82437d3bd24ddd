package dev.countout.bench.compare;

import com.google.gson.Gson;
import dev.countout.bench.compare.Ratio.Verdict;
import dev.countout.cli.shell.CheckFailed;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Times two builds, and gives each benchmark a verdict. The runs alternate in the order old, new,
 * new, old.
 *
 * <p>The idea of interleaving runs on one machine is from Laaber, Scheuner and Leitner 2019,
 * doi:10.1007/s10664-019-09681-1. Unlike this class, that paper uses a random order, the Wilcoxon
 * test and bootstrapping.
 */
public final class Comparison {
  /** The result for one benchmark. The component names are the keys that {@code --json} writes. */
  record Row(String name, double ratio, double low, double high, String verdict) {}

  /** One of the two builds: its benchmarks' names, and a function that times one of them. */
  public record Build(List<String> benchmarks, ToDoubleFunction<String> sampler) {}

  private final int pairs;
  private final double threshold;
  private final Shell shell;
  private final List<Row> rows = new ArrayList<>();

  /** Makes a comparison in which a ratio above {@code threshold}, such as 1.1, is a regression. */
  public Comparison(int pairs, double threshold, Shell shell) {
    this.pairs = pairs;
    this.threshold = threshold;
    this.shell = shell;
  }

  /**
   * Runs the comparison and prints a table. Also writes the results to {@code json}, unless it is
   * null. Throws a {@link CheckFailed} if any benchmark regressed.
   */
  public void run(Build older, Build newer, OutputFile json) {
    List<String> common = older.benchmarks().stream().filter(newer.benchmarks()::contains).toList();
    if (common.isEmpty()) {
      throw new BadInput("the two jars have no benchmark in common");
    }
    Progress bar = shell.begin("comparing", (double) common.size() * pairs);
    List<Ratio> ratios = common.stream().map(name -> measure(name, older, newer, bar)).toList();
    List<Verdict> verdicts = Ratio.verdicts(ratios, threshold);
    Table table = new Table(1);
    table.add("benchmark", "new/old", "95% interval", "verdict");
    for (int i = 0; i < common.size(); i++) {
      Ratio ratio = ratios.get(i);
      Row row =
          new Row(
              common.get(i), ratio.mean(), ratio.low(), ratio.high(), verdicts.get(i).toString());
      rows.add(row);
      table.add(
          row.name(),
          decimal(row.ratio()),
          decimal(row.low()) + " to " + decimal(row.high()),
          row.verdict());
    }
    addUnmatched(table, older, common, "only in old");
    addUnmatched(table, newer, common, "only in new");
    table.lines().forEach(shell::println);
    if (json != null) {
      json.sink().text(new Gson().toJson(Map.of("benchmarks", rows)) + "\n");
      json.commit();
    }
    int regressed = Collections.frequency(verdicts, Verdict.REGRESSED);
    if (regressed > 0) {
      throw new CheckFailed(regressed + " of " + common.size() + " benchmarks regressed");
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

  /** Adds a row for each benchmark that only this build has. */
  private static void addUnmatched(Table table, Build build, List<String> common, String remark) {
    build.benchmarks().stream()
        .filter(name -> !common.contains(name))
        .forEach(name -> table.add(name, "", "", remark));
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
