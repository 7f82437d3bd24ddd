package dev.countout.bench.judge;

import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Run;
import dev.countout.cli.shell.Visible;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The verdicts of one solution, by case. */
final class Results {
  /** One case, as {@code --json} gives it. The memory is null if it was never seen. */
  record Case(String name, Verdict verdict, double seconds, Long peakBytes) {}

  /** One solution, as {@code --json} gives it. */
  record Summary(String name, Verdict verdict, Double timeLimit, Collection<Case> cases) {}

  final String name;
  private final Agenda agenda;

  /** Null if the solution did not build. */
  private final Double timeLimit;

  private final SortedMap<Integer, Case> cases = new TreeMap<>();

  Results(String name, Agenda agenda, Double timeLimit) {
    this.name = name;
    this.agenda = agenda;
    this.timeLimit = timeLimit;
  }

  void add(int index, Attempt attempt) {
    Run run = attempt.run();
    double seconds = Math.rint(1000 * run.seconds()) / 1000;
    cases.put(
        index,
        new Case(
            agenda.name(index),
            attempt.verdict(),
            seconds,
            run.peakBytes() > 0 ? run.peakBytes() : null));
  }

  /** Returns the verdict of the first case that failed, if any did. */
  Verdict verdict() {
    Stream<Verdict> failures =
        cases.values().stream().map(Case::verdict).filter(verdict -> verdict != Verdict.AC);
    return timeLimit == null ? Verdict.CE : failures.findFirst().orElse(Verdict.AC);
  }

  /** Returns a case's verdict and time, for a table. */
  String cell(int index) {
    Case run = cases.get(index);
    return run == null
        ? "-"
        : String.format(Locale.ROOT, "%-3s %6.3f", run.verdict(), run.seconds());
  }

  /** Returns a sentence on the slowest case and the most memory. */
  String usage() {
    Case slowest = Collections.max(cases.values(), Comparator.comparing(Case::seconds));
    Optional<Long> peak =
        cases.values().stream().map(Case::peakBytes).filter(Objects::nonNull).max(Long::compare);
    return String.format(
            Locale.ROOT,
            "The slowest case, %s, took %.3f s of the %s allowed.",
            Visible.of(slowest.name()),
            slowest.seconds(),
            Visible.seconds(timeLimit))
        + peak.map(bytes -> " Memory peaked at " + ((bytes - 1) / Limits.MEGABYTE + 1) + " MB.")
            .orElse("");
  }

  Summary summary() {
    return new Summary(name, verdict(), timeLimit, cases.values());
  }
}
