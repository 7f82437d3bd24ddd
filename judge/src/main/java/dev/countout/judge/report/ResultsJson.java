package dev.countout.judge.report;

import com.google.gson.GsonBuilder;
import dev.countout.judge.CaseResult;
import dev.countout.judge.Findings;
import dev.countout.judge.Mark;
import dev.countout.judge.TestSet;
import dev.countout.judge.Verdict;
import dev.countout.judge.run.RunSummary;
import dev.countout.problems.Problem;
import java.util.List;

/** Writes results as the JSON of {@code judge --json}. The records' field names are its keys. */
public final class ResultsJson {
  record Document(String problem, long seed, List<SolutionEntry> solutions) {}

  /** The time limit is null if the solution was not run. */
  record SolutionEntry(
      String name,
      Verdict verdict,
      Double timeLimit,
      List<CaseEntry> cases,
      String student,
      String id) {}

  /** The memory is null if it was not measured. */
  record CaseEntry(String name, Verdict verdict, double seconds, Long peakBytes) {}

  private ResultsJson() {}

  public static String of(Problem problem, TestSet set, List<Mark> all) {
    Document document =
        new Document(problem.id(), set.seed(), all.stream().map(mark -> entry(set, mark)).toList());
    return new GsonBuilder().serializeNulls().create().toJson(document) + "\n";
  }

  private static SolutionEntry entry(TestSet set, Mark mark) {
    return new SolutionEntry(
        mark.name(),
        mark.verdict(),
        mark.tested().map(Findings.Tested::timeLimit).orElse(null),
        mark.cases().byIndex().entrySet().stream()
            .map(each -> entry(set.name(each.getKey()), each.getValue()))
            .toList(),
        mark.student().name(),
        mark.student().id());
  }

  private static CaseEntry entry(String name, CaseResult result) {
    RunSummary run = result.run();
    return new CaseEntry(
        name,
        result.verdict(),
        Math.rint(1000 * run.seconds()) / 1000,
        run.peakBytes() > 0 ? run.peakBytes() : null);
  }
}
