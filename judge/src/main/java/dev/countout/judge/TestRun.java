package dev.countout.judge;

import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.Visible;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Runs one solution on the cases of a test set, in order, until the stop rule applies. */
final class TestRun {
  private static final int MAX_TIMEOUTS_IN_A_ROW = 5;

  /** How many of the remaining cases are tried after those timeouts. */
  private static final int SPREAD = 5;

  /**
   * If a case takes more than this fraction of the time limit, the largest case may well time out.
   */
  private static final double SLOW_FRACTION = 0.05;

  private final String name;
  private final Function<TestCase, CaseResult> program;
  private final double timeLimit;
  private final JudgeContext context;
  private final TestSet set;
  private final SortedMap<Integer, CaseResult> results = new TreeMap<>();

  /** The results of the cases that were run ahead of their turn. */
  private final Map<Integer, CaseResult> runEarly = new HashMap<>();

  private boolean spreadPassed;

  TestRun(
      String name, Function<TestCase, CaseResult> program, double timeLimit, JudgeContext context) {
    this.name = name;
    this.program = program;
    this.timeLimit = timeLimit;
    this.context = context;
    set = context.set();
  }

  /** Also stops as soon as the solution can no longer pass {@code needed} cases. */
  CaseResults run(int needed) {
    DoubleConsumer bar = context.monitor().begin(Visible.of(name), set.size());
    try (ParallelTasks<CaseResult> tasks =
        new ParallelTasks<>(
            set.size(), context.options().jobs(), i -> program.apply(set.tests().get(i)))) {
      boolean stop = false;
      int mostPossible = set.size();
      for (int index = 0; index < set.size() && !stop; index++) {
        results.put(
            index,
            runEarly.containsKey(index) ? runEarly.get(index) : confirmed(tasks.get(index), tasks));
        bar.accept(1);
        mostPossible -= results.get(index).passed() ? 0 : 1;
        stop =
            mostPossible < needed
                || switch (context.options().stopRule()) {
                  case FIRST_FAILURE ->
                      !results.get(index).passed() || largestTimesOut(index, tasks);
                  case REPEATED_TIMEOUTS ->
                      !spreadPassed
                          && endsWithRepeatedTimeouts(index)
                          && !anyOfSpreadPasses(index, tasks);
                  case NEVER -> false;
                };
      }
    }
    return new CaseResults(results);
  }

  /** After a timeout, runs the case again with nothing else running, and returns that result. */
  private CaseResult confirmed(CaseResult first, ParallelTasks<CaseResult> tasks) {
    if (!first.timedOut()) {
      return first;
    }
    tasks.pause();
    CaseResult second = program.apply(first.test());
    if (!second.timedOut()) {
      context
          .monitor()
          .note(
              (name + " timed out once at " + InputSummary.size(first.input()))
                  + ", but not when run again");
    }
    return second;
  }

  private boolean endsWithRepeatedTimeouts(int index) {
    Collection<CaseResult> latest = results.tailMap(index + 1 - MAX_TIMEOUTS_IN_A_ROW).values();
    return latest.stream().filter(CaseResult::timedOut).count() == MAX_TIMEOUTS_IN_A_ROW;
  }

  /**
   * Runs a few evenly spaced cases after {@code index}, including the last, until one passes. A
   * program that hangs only on some inputs then gets its marks for the others.
   */
  private boolean anyOfSpreadPasses(int index, ParallelTasks<CaseResult> tasks) {
    tasks.pause();
    int remaining = set.size() - 1 - index;
    int tries = Math.min(SPREAD, remaining);
    for (int i = 1; i <= tries && !spreadPassed; i++) {
      int next = index + (int) ((long) remaining * i / tries);
      runEarly.put(next, confirmed(program.apply(set.tests().get(next)), tasks));
      spreadPassed = runEarly.get(next).passed();
    }
    if (!spreadPassed) {
      results.putAll(runEarly);
    }
    return spreadPassed;
  }

  /**
   * If the case at {@code index} was slow, runs the largest case immediately, and returns whether
   * it timed out. This avoids dozens of slower and slower runs before the timeout. Any other result
   * of the largest case is kept until the loop reaches that case, so that the first reported
   * failure does not depend on timing.
   */
  private boolean largestTimesOut(int index, ParallelTasks<CaseResult> tasks) {
    double beyondStartUp = results.get(index).run().seconds() - results.get(0).run().seconds();
    if (beyondStartUp <= SLOW_FRACTION * timeLimit) {
      return false;
    }
    int largest = largestLike(index);
    if (largest == index || runEarly.containsKey(largest)) {
      return false;
    }
    tasks.pause();
    CaseResult result = confirmed(program.apply(set.tests().get(largest)), tasks);
    (result.timedOut() ? results : runEarly).put(largest, result);
    return result.timedOut();
  }

  /**
   * Returns the index of the largest case at or after {@code index}. Among equally large cases, it
   * prefers one with the same shape as the case at {@code index}.
   */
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
