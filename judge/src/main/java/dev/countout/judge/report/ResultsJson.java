package dev.countout.judge.report;

import com.google.gson.GsonBuilder;
import dev.countout.judge.CaseResult;
import dev.countout.judge.Results;
import dev.countout.judge.TestSet;
import dev.countout.judge.Verdict;
import dev.countout.judge.run.Run;
import dev.countout.problems.Problem;
import java.util.List;

/** Writes results as the JSON of {@code judge --json}. The records' field names are its keys. */
public final class ResultsJson {
  record Document(String problem, long seed, List<SolutionEntry> solutions) {}

  /** The time limit is null if the solution was not run. */
  record SolutionEntry(
      String name, Verdict verdict, Double timeLimit, List<CaseEntry> cases, String student) {}

  /** The memory is null if it was not measured. */
  record CaseEntry(String name, Verdict verdict, double seconds, Long peakBytes) {}

  private ResultsJson() {}

  public static String of(Problem problem, TestSet set, List<Results> all) {
    Document document =
        new Document(
            problem.id(), set.seed(), all.stream().map(results -> entry(set, results)).toList());
    return new GsonBuilder().serializeNulls().create().toJson(document) + "\n";
  }

  private static SolutionEntry entry(TestSet set, Results results) {
    return new SolutionEntry(
        results.name(),
        results.verdict(),
        results.tested().map(tested -> tested.runner().timeLimit()).orElse(null),
        results.cases().byIndex().entrySet().stream()
            .map(each -> entry(set.name(each.getKey()), each.getValue()))
            .toList(),
        results.submission().student().name());
  }

  private static CaseEntry entry(String name, CaseResult result) {
    Run run = result.run();
    return new CaseEntry(
        name,
        result.verdict(),
        Math.rint(1000 * run.seconds()) / 1000,
        run.peakBytes() > 0 ? run.peakBytes() : null);
  }
}
