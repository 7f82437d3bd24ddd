package dev.countout.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.judge.Fakes.FakeRun;
import dev.countout.judge.JudgeOptions.StopRule;
import dev.countout.judge.report.SavedCase;
import dev.countout.problems.Game;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.problems.cases.StoredInputs;
import dev.countout.problems.cases.TestPlanner;
import dev.countout.queries.io.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Checks that the usual cases accept right programs, and that each mistake is caught and shrunk.
 */
class MistakesTest {
  private static Function<String, FakeRun> behaviour(Game game, String mistake) {
    return input -> {
      try {
        return FakeRun.prints(BuggyProgram.output(game, mistake, input));
      } catch (ArithmeticException | IndexOutOfBoundsException crash) {
        return FakeRun.exits(1, "", crash.toString());
      }
    };
  }

  private static TestSet cases(Game game, int count) {
    Problem problem = game.problem();
    return new TestSet(TestPlanner.plan(problem, 1, count, problem.form().sizes().max()), 1);
  }

  @ParameterizedTest
  @EnumSource
  void aRightProgramIsAccepted(Game game) {
    JudgeRules rules = Fakes.rules(game.problem());
    Findings findings = Fakes.findings(rules, cases(game, 25), behaviour(game, "none"));
    assertThat(Fakes.report(rules, cases(game, 25), findings))
        .startsWith("AC (accepted) on all 25 cases, seed 1\nThe slowest case, ");
    assertThat(findings.cases().passed()).hasSize(25).noneMatch(CaseResult::spacingDiffers);
    assertThat(findings.shownCase()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "JOSEPHUS,  comma,           PE, 1",
    "JOSEPHUS,  stops-counting,  WA, 4",
    "JOSEPHUS,  byte,            WA, 257",
    "BALLOONS,  empty-circle,    RE, 1",
    "BALLOONS,  by-note,         WA, 2",
    "BALLOONS,  remainder,       RE, 3",
    "BALLOONS,  left-like-right, WA, 3",
    "BALLOONS,  short-array,     RE, 101",
    "UNSHUFFLE, distinct,        WA, 3",
    "UNSHUFFLE, allows-n,        WA, 4",
    "UNSHUFFLE, swapped,         WA, 5",
    "UNSHUFFLE, small-k,         WA, 513"
  })
  void aMistakeIsCaughtAndShrunk(
      Game game, String mistake, Verdict verdict, int smallest, @TempDir Path folder)
      throws IOException {
    Problem problem = game.problem();
    JudgeRules rules = Fakes.rules(problem);
    TestSet set = cases(game, TestPlanner.DEFAULT_COUNT);
    Findings findings =
        Fakes.findings(rules, set, StopRule.FIRST_FAILURE, behaviour(game, mistake));
    CaseFiles saved = SavedCase.save(folder.toString(), problem, findings).orElseThrow();
    List<String> report =
        Fakes.reports(rules, set, Fakes.LINUX).lines(Fakes.mark("a", findings), Optional.of(saved));
    assertThat(report.get(0)).startsWith(verdict + " ");
    assertThat(report).noneMatch(line -> line.contains("does not repeat"));
    assertThat(report.get(report.size() - 1)).contains(game + " ", "--explain");

    String input = Files.readString(saved.input().toPath());
    assertThat(input).matches("(?s)" + smallest + "\\s.*");
    assertThat(
            StoredInputs.violation(problem.form(), Source.of(input), problem.form().sizes().max()))
        .isEmpty();
    assertThat(passes(game, mistake, saved)).isFalse();
    assertThat(passes(game, "none", saved)).isTrue();

    // The case that was caught is also in the suite that generate writes, and fails there too.
    CaseFiles generated = new CaseFiles(folder.toString(), "generated");
    generated.write(problem, set.tests().get(findings.cases().firstFailure().orElseThrow()));
    assertThat(passes(game, mistake, generated)).isFalse();
  }

  /** Returns whether the program's output matches the .out file, with none of the judge's code. */
  private static boolean passes(Game game, String mistake, CaseFiles files) throws IOException {
    String printed =
        behaviour(game, mistake).apply(Files.readString(files.input().toPath())).output();
    return printed.strip().equals(Files.readString(files.answer().toPath()).strip());
  }
}
