package dev.countout.judge;

import dev.countout.judge.JudgeOptions.StopRule;
import dev.countout.judge.languages.InstalledTools;
import dev.countout.judge.languages.Solution;
import dev.countout.judge.report.SolutionReport;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Run;
import dev.countout.judge.run.RunSummary;
import dev.countout.judge.run.RunSummary.Ending;
import dev.countout.judge.submission.Student;
import dev.countout.problems.Catalogue;
import dev.countout.problems.Problem;
import dev.countout.problems.Problems;
import dev.countout.problems.cases.RightOutput;
import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.TempFolder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Makes runs, findings and reports by hand, with no process. */
public final class Fakes {
  public static final Platform LINUX = new Platform(Platform.Os.LINUX, 524_288, List.of(), false);

  /**
   * What a program that does not exist did on one case.
   *
   * @param output its standard output
   * @param errors its standard error
   * @param summary how it ended
   */
  public record FakeRun(String output, String errors, RunSummary summary) {
    public static FakeRun prints(String output) {
      return exits(0, output, "");
    }

    public static FakeRun exits(int code, String output, String errors) {
      return new FakeRun(output, errors, new RunSummary(Ending.EXITED, code, false, 0.01, 0.01, 0));
    }

    public static FakeRun killedBy(int signal) {
      return new FakeRun("", "", new RunSummary(Ending.EXITED, 128 + signal, true, 0.01, 0.01, 0));
    }

    public static FakeRun stopped(Ending ending) {
      return new FakeRun("", "", new RunSummary(ending, 137, true, 0.1, 0.1, 0));
    }
  }

  private Fakes() {}

  /** Takes an id, or the text of a problem file with " | " for each line end. */
  public static Problem problem(String text) {
    return text.contains(":")
        ? Problems.read("a.problem", Source.of(text.replace(" | ", "\n")))
        : Catalogue.find(text);
  }

  /** Returns rules with a time limit of 0.1 s and a memory limit of 64 MB. */
  public static JudgeRules rules(Problem problem) {
    return new JudgeRules(problem, 0.1, false, 64 * Limits.MEGABYTE, problem.statement().exact());
  }

  public static TestSet set(Problem problem, List<String> inputs) {
    return new TestSet(
        inputs.stream().map(text -> TestCase.of("own", problem.parse(text))).toList(), 1);
  }

  /** Returns a program that behaves as a function of its input says, and gets real verdicts. */
  public static Function<TestCase, CaseResult> program(
      JudgeRules rules, Function<String, FakeRun> behaviour) {
    CaseRunner runner = new CaseRunner(rules, Solution.ofCommand(List.of("./mine"), LINUX));
    return test -> {
      FakeRun run = behaviour.apply(test.input().text());
      try (TempFolder folder = new TempFolder()) {
        RightOutput.write(rules.problem(), test.input(), folder.file("right"));
        Samples.write(folder.file(""), "out", run.output(), "err", run.errors());
        return runner.judge(
            test,
            new Run(run.summary(), folder.file("out"), folder.file("err")),
            folder.file("right"));
      }
    };
  }

  static JudgeContext context(
      JudgeRules rules, TestSet set, StopRule rule, int jobs, Monitor monitor) {
    return new JudgeContext(
        rules, set, new JudgeOptions(rule, jobs, Set.of()), new InstalledTools(LINUX, 0), monitor);
  }

  /** Runs such a program on every case, and shrinks its first failure. */
  public static Findings.Tested findings(
      JudgeRules rules, TestSet set, Function<String, FakeRun> behaviour) {
    return findings(rules, set, StopRule.NEVER, behaviour);
  }

  public static Findings.Tested findings(
      JudgeRules rules, TestSet set, StopRule rule, Function<String, FakeRun> behaviour) {
    Function<TestCase, CaseResult> program = program(rules, behaviour);
    CaseResults cases =
        new TestRun("mine", program, rules.seconds(), context(rules, set, rule, 1, Monitor.NONE))
            .run(0);
    return new Findings.Tested(
        Solution.ofCommand(List.of("./mine"), LINUX).script(),
        rules.seconds(),
        cases,
        cases
            .firstFailure()
            .flatMap(cases::get)
            .map(failure -> FailureShrinker.shrink(failure, program, rules.seconds(), set.seed())),
        Optional.empty(),
        List.of(),
        InputHabits.USUAL,
        false);
  }

  /** Returns the mark of a student who has one file, which has a plain name. */
  public static Mark mark(String file, Findings findings) {
    String name = file.replaceFirst("/.*|\\.[^.]*$", "");
    return new Mark(new Student(name, name, "", name), file, file, 1, List.of(), findings);
  }

  public static SolutionReport reports(JudgeRules rules, TestSet set, Platform platform) {
    return new SolutionReport(rules, set, platform, List.of("countout"), false, false);
  }

  public static String report(JudgeRules rules, TestSet set, Findings findings) {
    return String.join(
            "\n", reports(rules, set, LINUX).lines(mark("mine", findings), Optional.empty()))
        + "\n";
  }
}
