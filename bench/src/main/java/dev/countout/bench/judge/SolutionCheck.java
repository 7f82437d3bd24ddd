package dev.countout.bench.judge;

import dev.countout.bench.cases.TestCase;
import dev.countout.bench.judge.JudgeOptions.Display;
import dev.countout.bench.judge.JudgeOptions.StopRule;
import dev.countout.bench.process.CompilerWarnings;
import dev.countout.bench.process.Sanitizers;
import dev.countout.bench.process.Solution;
import dev.countout.bench.process.SourceBuild;
import dev.countout.cli.form.Input;
import dev.countout.cli.problem.Problem;
import dev.countout.cli.shell.Visible;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Judges one solution that has been built: runs its cases, shrinks its failure, and reports. */
final class SolutionCheck {
  private final Judge judge;
  private final Solution solution;
  private final CaseRunner runner;
  private final Report report;
  private final Optional<String> saveFolder;

  /** The part of the report that comes from the compiler and the sanitizers. */
  private final Report diagnostics;

  SolutionCheck(Judge judge, Solution solution, Report report, Optional<String> saveFolder) {
    this.judge = judge;
    this.solution = solution;
    this.report = report;
    this.saveFolder = saveFolder;
    runner = new CaseRunner(judge.rules(), solution);
    diagnostics = new Report(report::line);
  }

  Results run(String name) {
    TestSet set = judge.set();
    CaseResults cases = new TestRun(runner, set, judge.options(), judge.shell()).run();
    Optional<Integer> failed = cases.firstFailure();
    Optional<CaseResult> failure = failed.flatMap(cases::get);
    Verdict verdict = failure.map(CaseResult::verdict).orElse(Verdict.AC);
    report.line(
        verdict.inWords() + " on " + failed.map(set::describeCase).orElse(set.describeAll()));
    Optional<Input> counterexample = Optional.empty();
    String note = "";
    if (failure.isEmpty()) {
      report.line(cases.usage(set, runner.timeLimit()));
      writeFallbackNote();
      note = lookForUndefinedBehaviour();
    } else {
      if (judge.options().stopRule() != StopRule.FIRST_FAILURE && cases.count() < set.size()) {
        note =
            Visible.count(set.size() - cases.count(), "case")
                + " did not run, after repeated timeouts";
        judge.shell().note(name + ": " + note + "; add --keep-going to run them all");
      }
      counterexample = Optional.of(investigate(failure.get(), cases.passed(), failed.get() == 0));
    }
    return new Results(
        name,
        verdict,
        OptionalDouble.of(runner.timeLimit()),
        cases,
        counterexample,
        note,
        diagnostics.lines());
  }

  /** Returns whether anyone will see the report, on the terminal or in a file. */
  private boolean wantsReport() {
    return judge.options().display() == Display.REPORT || saveFolder.isPresent();
  }

  /** Shrinks and reports a failure, as far as the options ask, and returns its smallest input. */
  private Input investigate(CaseResult failure, List<CaseResult> passed, boolean isFirstCase) {
    judge.shell().begin("shrinking", 0);
    if (wantsReport()
        && isFirstCase
        && failure.verdict() == Verdict.RE
        && runner.failsBeforeReading(failure)) {
      new FailureReport(runner, judge.platform(), failure, passed).writeWithoutInput(report);
      diagnose(failure);
      if (saveFolder.isPresent()) {
        new Replay(runner.problem(), failure.test(), report).save(saveFolder);
      }
      return failure.input();
    }
    CaseResult smallest = judge.options().shrinks() ? shrink(failure) : failure;
    if (wantsReport()) {
      writeReport(smallest, passed);
    } else if (judge.options().display() == Display.TABLE_BY_CASE) {
      diagnose(smallest);
    }
    return smallest.input();
  }

  private CaseResult shrink(CaseResult failure) {
    // A case that timed out has already been run twice, so it is not run again.
    Verdict again = failure.timedOut() ? Verdict.TLE : runner.run(failure.test()).verdict();
    if (again != failure.verdict()) {
      report.line("The failure does not repeat: a second run on this input gave " + again + ".");
      return failure;
    }
    CaseResult smallest = FailureShrinker.shrink(failure, runner, judge.set().seed());
    String before = InputSummary.size(failure.input());
    String after = InputSummary.size(smallest.input());
    if (!before.equals(after)) {
      report.line("Shrunk from " + before + " to " + after + ".");
    }
    return smallest;
  }

  private void writeReport(CaseResult failure, List<CaseResult> passed) {
    Problem problem = runner.problem();
    long offset =
        failure
            .excerpts()
            .orElseThrow()
            .difference()
            .map(Outputs.Difference::expectedOffset)
            .orElse(0L);
    OutputPlace place = OutputPlace.of(problem, failure.input(), offset);
    new FailureReport(runner, judge.platform(), failure, passed).write(report, place);
    diagnose(failure);
    boolean showsGame = !failure.timedOut() && failure.verdict() != Verdict.MLE;
    Replay replay = new Replay(problem, failure.test(), report);
    if (showsGame) {
      replay.writeGame(place);
    }
    Optional<String> inputFile = replay.save(saveFolder);
    replay.writeCommands(solution, inputFile);
    if (showsGame) {
      GameHint.write(report, problem, place.caseOf(failure.input()), place, inputFile);
    }
  }

  /** Adds what the sanitizers and the compiler's warnings say about a failure. */
  private void diagnose(CaseResult failure) {
    if (failure.verdict() == Verdict.WA || failure.verdict() == Verdict.RE) {
      sanitizedBuild()
          .flatMap(sanitized -> new SanitizerCheck(sanitized).check(failure.test()))
          .ifPresent(
              bug ->
                  diagnostics.quote(
                      "Undefined behaviour on this input", List.of(bug.finding().toString())));
    }
    solution
        .build()
        .ifPresent(build -> diagnostics.quote("The compiler warns", CompilerWarnings.of(build)));
    writeFallbackNote();
  }

  private void writeFallbackNote() {
    if (solution.build().filter(SourceBuild::fellBackToCpp17).isPresent()) {
      diagnostics.paragraph("The source does not build as C++20, so it was built as C++17.");
    }
  }

  /** Runs an accepted solution with the sanitizers. Returns the finding, or an empty string. */
  private String lookForUndefinedBehaviour() {
    Optional<Solution> sanitized = sanitizedBuild();
    if (sanitized.isEmpty()) {
      return "";
    }
    SanitizerCheck check = new SanitizerCheck(sanitized.get());
    Optional<SanitizerCheck.Bug> bug = check.search(judge.set(), judge.options().jobs());
    if (bug.isEmpty()) {
      if (!check.works()) {
        noteNoSanitizers();
      }
      return "";
    }
    TestCase test = bug.get().test();
    diagnostics.quote(
        "Warning: undefined behaviour, which may fail on the online judge",
        List.of(bug.get().finding().toString()));
    diagnostics.section(
        "The smallest input found, with " + InputSummary.size(test.input()),
        InputSummary.firstLines(test.input()));
    if (wantsReport()) {
      Replay replay = new Replay(runner.problem(), test, report);
      replay.writeCommands(sanitized.get(), replay.save(saveFolder));
    }
    return "undefined behaviour at " + bug.get().finding();
  }

  /** Returns the sanitized program, if the source is C or C++ and the sanitizers are wanted. */
  private Optional<Solution> sanitizedBuild() {
    Optional<SourceBuild> build = solution.build().filter(usual -> usual.source().isCOrCpp());
    if (build.isEmpty() || !judge.options().sanitizes()) {
      return Optional.empty();
    }
    judge.shell().begin("running the sanitizers", 0);
    Optional<Solution> sanitized = Sanitizers.build(build.get());
    if (sanitized.isEmpty()) {
      noteNoSanitizers();
    }
    return sanitized;
  }

  private void noteNoSanitizers() {
    judge
        .shell()
        .noteOnce(
            "the compiler's sanitizers do not work here, so the check for undefined behaviour was skipped");
  }
}
