package dev.countout.bench.judge;

import dev.countout.bench.process.Limits;
import dev.countout.cli.shell.Visible;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * The results of the cases on which one solution was run.
 *
 * @param byIndex each result, by the index of its case in the test set
 */
record CaseResults(SortedMap<Integer, CaseResult> byIndex) {
  int count() {
    return byIndex.size();
  }

  Optional<CaseResult> get(int index) {
    return Optional.ofNullable(byIndex.get(index));
  }

  List<CaseResult> passed() {
    return byIndex.values().stream().filter(CaseResult::passed).toList();
  }

  /** Returns the index of the first case that failed, if any did. */
  Optional<Integer> firstFailure() {
    return byIndex.keySet().stream().filter(index -> !byIndex.get(index).passed()).findFirst();
  }

  /** Returns the index of the slowest case. Among equally slow cases, it is the last. */
  Optional<Integer> slowest() {
    return byIndex.keySet().stream()
        .max(
            Comparator.comparing((Integer index) -> byIndex.get(index).run().seconds())
                .thenComparing(index -> index));
  }

  /** Returns a sentence or two about the slowest case and the peak memory use. */
  String usage(TestSet set, double timeLimit) {
    int slowest = slowest().orElseThrow();
    long peak =
        byIndex.values().stream().mapToLong(result -> result.run().peakBytes()).max().orElseThrow();
    return ("The slowest case, "
            + Visible.of(set.name(slowest))
            + ", took "
            + byIndex.get(slowest).seconds())
        + (" s of the " + Visible.seconds(timeLimit) + " allowed.")
        + (peak > 0 ? " Memory peaked at " + ((peak - 1) / Limits.MEGABYTE + 1) + " MB." : "");
  }
}
