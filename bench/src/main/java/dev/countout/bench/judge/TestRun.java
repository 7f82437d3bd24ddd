package dev.countout.bench.judge;

import dev.countout.bench.cases.TestCase;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Visible;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Runs one solution on the cases of a test set, in order, until the stop rule applies. */
final class TestRun {
  private static final int MAX_TIMEOUTS_IN_A_ROW = 5;

  /** A case that takes this fraction of the time limit suggests that the largest will time out. */
  private static final double SLOW_FRACTION = 0.05;

  private final CaseRunner runner;
  private final TestSet set;
  private final JudgeOptions options;
  private final Shell shell;
  private final SortedMap<Integer, CaseResult> results = new TreeMap<>();

  /** The results of large cases that were run ahead of their turn. */
  private final Map<Integer, CaseResult> runEarly = new HashMap<>();

  TestRun(CaseRunner runner, TestSet set, JudgeOptions options, Shell shell) {
    this.runner = runner;
    this.set = set;
    this.options = options;
    this.shell = shell;
  }

  CaseResults run() {
    Progress bar = shell.begin(Visible.of(runner.solution().name()), set.size());
    try (ParallelTasks<CaseResult> tasks =
        new ParallelTasks<>(set.size(), options.jobs(), i -> runner.run(set.tests().get(i)))) {
      boolean stop = false;
      for (int index = 0; index < set.size() && !stop; index++) {
        results.put(
            index,
            runEarly.containsKey(index) ? runEarly.get(index) : confirmed(tasks.get(index), tasks));
        bar.accept(1);
        stop =
            switch (options.stopRule()) {
              case FIRST_FAILURE -> !results.get(index).passed() || largestTimesOut(index, tasks);
              case REPEATED_TIMEOUTS -> endsWithRepeatedTimeouts(index);
              case NEVER -> false;
            };
      }
    }
    if (results.values().stream().anyMatch(CaseResult::spacingDiffers)) {
      shell.note(
          runner.solution().name()
              + " prints other white space than the statement; this problem allows that, but --strict does not");
    }
    return new CaseResults(results);
  }

  /** After a timeout, runs the case again with nothing else running, and returns that result. */
  private CaseResult confirmed(CaseResult first, ParallelTasks<CaseResult> tasks) {
    if (!first.timedOut()) {
      return first;
    }
    tasks.pause();
    CaseResult second = runner.run(first.test());
    if (!second.timedOut()) {
      shell.note(
          (runner.solution().name() + " timed out once at " + InputSummary.size(first.input()))
              + ", but not when run again");
    }
    return second;
  }

  private boolean endsWithRepeatedTimeouts(int index) {
    Collection<CaseResult> latest = results.tailMap(index + 1 - MAX_TIMEOUTS_IN_A_ROW).values();
    return latest.stream().filter(CaseResult::timedOut).count() == MAX_TIMEOUTS_IN_A_ROW;
  }

  /**
   * If a case was slow, runs the largest case of the same kind at once, and returns whether that
   * timed out. This saves dozens of ever slower runs. Any other result waits for its turn, so that
   * the first failure does not depend on timing.
   */
  private boolean largestTimesOut(int index, ParallelTasks<CaseResult> tasks) {
    double beyondStartUp = results.get(index).run().seconds() - results.get(0).run().seconds();
    if (beyondStartUp <= SLOW_FRACTION * runner.timeLimit()) {
      return false;
    }
    int largest = largestLike(index);
    if (largest == index || runEarly.containsKey(largest)) {
      return false;
    }
    tasks.pause();
    CaseResult result = confirmed(runner.run(set.tests().get(largest)), tasks);
    (result.timedOut() ? results : runEarly).put(largest, result);
    return result.timedOut();
  }

  /** Returns the largest case from this index on, preferring one with the same shape. */
  private int largestLike(int index) {
    List<TestCase> tests = set.tests();
    return IntStream.range(index, tests.size())
        .boxed()
        .max(
            Comparator.comparing((Integer i) -> tests.get(i).input().size())
                .thenComparing(i -> tests.get(i).name().equals(tests.get(index).name())))
        .orElseThrow();
  }
}
