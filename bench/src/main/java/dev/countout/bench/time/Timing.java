package dev.countout.bench.time;

import dev.countout.bench.time.Jmh.Effort;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.openjdk.jmh.results.RunResult;

/** Carries out a {@link Plan}: checks that the contenders agree, times them, and prints a table. */
public final class Timing {
  /** A contender is skipped where one run is estimated to take longer than this. */
  private static final double MAX_SECONDS = 10;

  private final Plan plan;
  private final Shell shell;
  private final Effort effort;
  private final List<RunResult> results = new ArrayList<>();
  private final List<Measurement> measurements = new ArrayList<>();

  public Timing(Plan plan, Shell shell) {
    this.plan = plan;
    this.shell = shell;
    effort = plan.quick() ? Effort.QUICK : Effort.FULL;
  }

  /** Runs it all. Either file's name may be null. They are opened first, to fail early. */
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

  /** Returns the seconds that timing each contender on each input should take, or 0 to skip it. */
  private Map<Cell, Map<Contender, Double>> checkAll() {
    Map<Cell, Map<Contender, Double>> schedule = new LinkedHashMap<>();
    List<Cell> cells = plan.cells();
    Progress bar =
        shell.begin("checking the answers", cells.stream().mapToDouble(Timing::weight).sum());
    for (Cell cell : cells) {
      schedule.put(cell, check(cell));
      bar.accept(weight(cell));
    }
    return schedule;
  }

  private static double weight(Cell cell) {
    return cell.size() == SurvivorBenchmark.SIZE ? 1 : (double) cell.size();
  }

  private Map<Contender, Double> check(Cell cell) {
    Function<Contender, Optional<Job>> jobs =
        cell.benchmark().prepare(cell.size(), cell.shape(), 0);
    Map<Contender, Double> seconds = new EnumMap<>(Contender.class);
    long agreed = jobs.apply(Contender.FAST).orElseThrow().checksum().getAsLong();
    for (Contender contender : plan.field()) {
      Job job = jobs.apply(contender).orElse(null);
      if (job != null) {
        boolean skipped = contender != Contender.FAST && job.seconds() > MAX_SECONDS;
        if (contender != Contender.FAST && !skipped && job.checksum().getAsLong() != agreed) {
          throw new Failure(Exit.NO, contender + " and fast disagree on " + cell.name());
        }
        seconds.put(contender, skipped ? 0 : effort.seconds(job));
      }
    }
    return seconds;
  }

  private void measure(Map<Cell, Map<Contender, Double>> schedule) {
    double total =
        schedule.values().stream().flatMap(m -> m.values().stream()).reduce(0.0, Double::sum);
    Progress bar = shell.begin("timing", total);
    row("problem", "N", "shape", "contender", "ns/seat", "ms/answer", "bytes", "x fast");
    schedule.forEach((cell, field) -> measure(cell, field, bar));
  }

  private void measure(Cell cell, Map<Contender, Double> field, Progress bar) {
    double fastNanos = 0;
    for (Map.Entry<Contender, Double> entry : field.entrySet()) {
      Contender contender = entry.getKey();
      String size = cell.size() == SurvivorBenchmark.SIZE ? "1e18" : Long.toString(cell.size());
      String title = cell.benchmark().title();
      if (entry.getValue() == 0) {
        row(title, size, cell.shape(), contender, "skipped", "", "", "");
        continue;
      }
      bar.relabel(cell.name());
      Measurement taken = take(cell, contender);
      fastNanos = contender == Contender.FAST ? taken.nanos() : fastNanos;
      row(
          title,
          size,
          cell.shape(),
          contender,
          decimal(taken.nanosPerSeat(), 2),
          decimal(taken.nanos() / 1e6, 3),
          decimal(taken.bytes(), 0),
          decimal(taken.nanos() / fastNanos, 1));
      bar.accept(entry.getValue());
    }
  }

  private Measurement take(Cell cell, Contender contender) {
    RunResult result = Jmh.fork(cell, contender, effort);
    double bytes = result.getSecondaryResults().get("gc.alloc.rate.norm").getScore();
    Measurement taken =
        new Measurement(cell, contender, result.getPrimaryResult().getScore(), bytes);
    results.add(result);
    measurements.add(taken);
    return taken;
  }

  private static String decimal(double value, int places) {
    return String.format(Locale.ROOT, "%." + places + "f", value);
  }

  private void row(Object... cells) {
    shell.println(
        String.format(Locale.ROOT, "%-9s %10s %-10s %-9s %10s %11s %12s %8s", cells)
            .stripTrailing());
  }
}
