package dev.countout.judge.report;

import dev.countout.judge.CaseResult;
import dev.countout.judge.InputSummary;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.run.RunSummary;
import dev.countout.problems.Problem;
import dev.countout.problems.form.Field;
import dev.countout.queries.io.Table;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/**
 * Explains a TLE: how the time grew with the input, and whether the program is slow or stuck.
 *
 * @param problem the problem
 * @param timeLimit the seconds that the solution had for each case
 * @param failure the run that timed out
 * @param passed the runs that passed
 */
record TimeoutReport(
    Problem problem, double timeLimit, CaseResult failure, List<CaseResult> passed) {
  private static final int MAX_PASSED_ROWS = 6;

  /** An input is tiny if neither its length nor any of its values is above this. */
  private static final int TINY = 100;

  /**
   * Returns whether the timeout is probably an endless loop, because the input is so small that
   * even a slow algorithm would finish.
   */
  boolean isEndlessLoop() {
    return !problem.firstAnswer().isSearch()
        && failure.input().length() <= TINY
        && InputSummary.largestValues(failure.input()).values().stream()
            .allMatch(value -> value <= TINY);
  }

  List<String> explanation() {
    List<String> lines = new ArrayList<>();
    String limit = Visible.seconds(timeLimit);
    if (failure.run().ending() == RunSummary.Ending.CLOCK_TIME) {
      String clock = Visible.seconds(JudgeRules.CLOCK_FACTOR * timeLimit);
      lines.add(
          "The program was stopped after " + clock + " of wall-clock time, in each of two runs.");
      lines.add("It used little processor time, so it was sleeping or waiting.");
      return lines;
    }
    lines.add(
        "The program was stopped after " + limit + " of processor time, in each of two runs.");
    if (isEndlessLoop()) {
      lines.add("The input is tiny, so the program is almost certainly in an endless loop.");
      return lines;
    }
    lines.add(
        "The online judge may be faster or slower than this computer; --time-limit changes the limit.");
    int cases = failure.input().cases().size();
    if (cases > 1 && !problem.form().capsCases() && failure.test().file().isEmpty()) {
      lines.add(
          "The problem does not limit the number of cases. Countout chose "
              + cases
              + ", and the site may use fewer.");
    }
    return lines;
  }

  /**
   * Returns a table of run times, which ends with the failed run. The passed runs are grouped by
   * one field into ranges between powers of two, and the slowest run of each group is shown.
   */
  List<String> timeBySize() {
    if (isEndlessLoop()) {
      return List.of();
    }
    Field field = fastestGrowingField();
    SortedMap<Long, CaseResult> slowest = new TreeMap<>();
    for (CaseResult result : passed) {
      slowest.merge(
          Long.highestOneBit(largest(result, field)),
          result,
          BinaryOperator.maxBy(Comparator.comparing(each -> each.run().seconds())));
    }
    Table table = new Table();
    slowest.values().stream()
        .skip(Math.max(0, slowest.size() - MAX_PASSED_ROWS))
        .forEach(result -> table.add(row(result, result.seconds() + " s")));
    table.add(row(failure, "over " + Visible.seconds(timeLimit)));
    return table.lines();
  }

  /**
   * Returns the field whose value in the failure is furthest above its values in the passed runs.
   */
  private Field fastestGrowingField() {
    Map<Field, Long> mostPassed = new HashMap<>();
    for (CaseResult result : passed) {
      InputSummary.largestValues(result.input())
          .forEach((field, value) -> mostPassed.merge(field, value, Math::max));
    }
    Map<Field, Long> failed = InputSummary.largestValues(failure.input());
    return Collections.max(
        failed.keySet(),
        Comparator.comparing(
            field -> (failed.get(field) + 1.0) / (mostPassed.getOrDefault(field, 0L) + 1.0)));
  }

  private static long largest(CaseResult result, Field field) {
    return InputSummary.largestValues(result.input()).get(field);
  }

  private List<String> row(CaseResult result, String time) {
    int cases = result.input().cases().size();
    List<String> cells = new ArrayList<>();
    if (problem.form().cases().areMany()) {
      cells.add(Visible.count(cases, "case"));
    }
    InputSummary.largestValues(result.input())
        .forEach(
            (field, value) ->
                cells.add(
                    field.name() + (field.isSingle() && cases == 1 ? " = " : " up to ") + value));
    cells.add(time);
    return cells;
  }
}
