package dev.countout.bench.time;

import dev.countout.bench.time.Jmh.RunLength;
import dev.countout.cli.shell.CheckFailed;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;

/**
 * Runs a {@link TimingPlan}: checks that the contenders give the same answers, times them, and
 * prints a table.
 */
public final class Timing {
  /** A contender is skipped where one run is estimated to take longer than this. */
  private static final double MAX_SECONDS = 10;

  private final TimingPlan plan;
  private final Shell shell;
  private final RunLength runLength;
  private final List<RunResult> results = new ArrayList<>();
  private final List<Measurement> measurements = new ArrayList<>();

  public Timing(TimingPlan plan, Shell shell) {
    this.plan = plan;
    this.shell = shell;
    runLength = plan.quick() ? RunLength.QUICK : RunLength.FULL;
  }

  /**
   * Runs the plan, and writes the JSON file and the chart. Either file name may be null, which
   * skips that file. The files are opened first, so that a bad path is reported before any timing.
   */
  public void run(String json, String chart) {
    try (OutputFile jsonFile = json == null ? null : OutputFile.create(json);
        OutputFile chartFile = chart == null ? null : OutputFile.create(chart)) {
      measure(checkAll());
      if (jsonFile != null) {
        jsonFile.sink().text(Jmh.json(results));
        jsonFile.commit();
      }
      if (chartFile != null) {
        chartFile.sink().text(Chart.of(measurements));
        chartFile.commit();
      }
    }
  }

  /**
   * Checks that the contenders agree on every input. Returns the estimated seconds needed to time
   * each contender on each input, where 0 means that the contender is skipped.
   */
  private Map<BenchmarkCase, Map<Contender, Double>> checkAll() {
    Map<BenchmarkCase, Map<Contender, Double>> schedule = new LinkedHashMap<>();
    List<BenchmarkCase> cases = plan.cases();
    Progress bar =
        shell.begin("checking the answers", cases.stream().mapToDouble(Timing::weight).sum());
    for (BenchmarkCase benchmarkCase : cases) {
      schedule.put(benchmarkCase, check(benchmarkCase));
      bar.accept(weight(benchmarkCase));
    }
    return schedule;
  }

  private static double weight(BenchmarkCase benchmarkCase) {
    return benchmarkCase.size() == SurvivorBenchmark.SIZE ? 1 : (double) benchmarkCase.size();
  }

  private Map<Contender, Double> check(BenchmarkCase benchmarkCase) {
    Function<Contender, Optional<Workload>> workloads =
        benchmarkCase.benchmark().prepare(benchmarkCase.size(), benchmarkCase.shape(), 0);
    Map<Contender, Double> seconds = new EnumMap<>(Contender.class);
    long expected = workloads.apply(Contender.FAST).orElseThrow().checksum().getAsLong();
    for (Contender contender : plan.timedContenders()) {
      Workload workload = workloads.apply(contender).orElse(null);
      if (workload != null) {
        boolean skipped = contender != Contender.FAST && workload.seconds() > MAX_SECONDS;
        if (contender != Contender.FAST
            && !skipped
            && workload.checksum().getAsLong() != expected) {
          throw new CheckFailed(
              contender + " and fast give different answers for " + benchmarkCase.name());
        }
        seconds.put(contender, skipped ? 0 : runLength.seconds(workload));
      }
    }
    return seconds;
  }

  private void measure(Map<BenchmarkCase, Map<Contender, Double>> schedule) {
    double total =
        schedule.values().stream().flatMap(m -> m.values().stream()).reduce(0.0, Double::sum);
    Progress bar = shell.begin("timing", total);
    row("problem", "N", "shape", "contender", "ns/seat", "ms/answer", "bytes", "x fast");
    schedule.forEach(
        (benchmarkCase, timedContenders) -> measure(benchmarkCase, timedContenders, bar));
  }

  private void measure(
      BenchmarkCase benchmarkCase, Map<Contender, Double> timedContenders, Progress bar) {
    double fastNanos = 0;
    for (Map.Entry<Contender, Double> entry : timedContenders.entrySet()) {
      Contender contender = entry.getKey();
      String size =
          benchmarkCase.size() == SurvivorBenchmark.SIZE
              ? "1e18"
              : Long.toString(benchmarkCase.size());
      String title = benchmarkCase.benchmark().title();
      if (entry.getValue() == 0) {
        row(title, size, benchmarkCase.shape(), contender, "skipped", "", "", "");
        continue;
      }
      bar.relabel(benchmarkCase.name());
      Measurement measurement = runBenchmark(benchmarkCase, contender);
      fastNanos = contender == Contender.FAST ? measurement.nanos() : fastNanos;
      row(
          title,
          size,
          benchmarkCase.shape(),
          contender,
          decimal(measurement.nanosPerSeat(), 2),
          decimal(measurement.nanos() / 1e6, 3),
          decimal(measurement.bytes(), 0),
          decimal(measurement.nanos() / fastNanos, 1));
      bar.accept(entry.getValue());
    }
  }

  private Measurement runBenchmark(BenchmarkCase benchmarkCase, Contender contender) {
    RunResult result = Jmh.fork(benchmarkCase, contender, runLength);
    double bytes = result.getSecondaryResults().get("gc.alloc.rate.norm").getScore();
    Measurement measurement =
        new Measurement(benchmarkCase, contender, result.getPrimaryResult().getScore(), bytes);
    results.add(result);
    measurements.add(measurement);
    return measurement;
  }

  private static String decimal(double value, int places) {
    return String.format(Locale.ROOT, "%." + places + "f", value);
  }

  /**
   * Prints one row of the table. The column widths are fixed, because each row is printed as soon
   * as it has been measured, before the later rows are known.
   */
  private void row(Object... values) {
    List<String> cells = Stream.of(values).map(String::valueOf).toList();
    shell.println(new Table(1, 4, 5, 6, 7).lineWithWidths(cells, 9, 10, 10, 9, 8, 9, 10, 6));
  }
}
