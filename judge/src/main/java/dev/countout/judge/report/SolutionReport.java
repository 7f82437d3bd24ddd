package dev.countout.judge.report;

import dev.countout.judge.CaseResult;
import dev.countout.judge.CaseResults;
import dev.countout.judge.Counterexample;
import dev.countout.judge.Findings;
import dev.countout.judge.InputSummary;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.Mark;
import dev.countout.judge.SanitizerCheck;
import dev.countout.judge.TestSet;
import dev.countout.judge.Verdict;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.CaseFiles;
import dev.countout.problems.compare.Outputs;
import dev.countout.problems.form.Input;
import dev.countout.queries.io.Visible;
import java.util.List;
import java.util.Optional;

/**
 * Writes the report on one solution.
 *
 * @param rules the problem and its limits
 * @param set the cases
 * @param platform the computer that ran the solution
 * @param countout the words that start Countout, for the commands that the user may paste
 * @param forStudents whether the reports are handed back to the students of a class
 * @param namesFile whether a report always names the file that was judged, because Countout chose
 *     it
 */
public record SolutionReport(
    JudgeRules rules,
    TestSet set,
    Platform platform,
    List<String> countout,
    boolean forStudents,
    boolean namesFile) {
  private static final int MAX_COMPILER_LINES = 30;

  public Problem problem() {
    return rules.problem();
  }

  /** Returns the report's lines. {@code saved} is where its failing input was saved. */
  public List<String> lines(Mark mark, Optional<CaseFiles> saved) {
    Report report = new Report();
    if (mark.findings() instanceof Findings.Skipped skipped) {
      report.line(Verdict.SKIPPED.inWords() + ": " + Visible.of(skipped.reason()));
    } else if (mark.findings() instanceof Findings.CompileError error) {
      writeCompileError(report, error);
    } else {
      Findings.Tested tested = mark.tested().orElseThrow();
      report.line(
          tested.verdict().inWords()
              + " on "
              + tested.cases().firstFailure().map(set::describeCase).orElse(set.describeAll()));
      if (namesFile || mark.candidates() > 1) {
        report.line(
            "The file that was judged is "
                + Visible.of(mark.name())
                + (mark.candidates() > 1 ? ", the best of " + mark.candidates() : "")
                + ".");
      }
      tested
          .counterexample()
          .ifPresentOrElse(
              found -> writeFailure(report, tested, found, saved),
              () -> writeSuccess(report, tested, saved));
    }
    return report.lines();
  }

  /** Returns only the part of the report that comes from the compiler and the sanitizers. */
  List<String> diagnostics(Mark mark) {
    Report report = new Report();
    if (mark.findings() instanceof Findings.CompileError error) {
      writeCompileError(report, error);
    }
    mark.tested().ifPresent(tested -> writeDiagnostics(report, tested));
    return report.lines();
  }

  /** Returns a sentence or two about the slowest case and the peak memory use. */
  String usage(Findings.Tested tested) {
    CaseResults cases = tested.cases();
    int slowest = cases.slowest().orElseThrow();
    long peak =
        cases.byIndex().values().stream()
            .mapToLong(result -> result.run().peakBytes())
            .max()
            .orElseThrow();
    return ("The slowest case, "
            + Visible.of(set.name(slowest))
            + ", took "
            + cases.byIndex().get(slowest).seconds())
        + (" s of the " + Visible.seconds(tested.timeLimit()) + " allowed.")
        + (peak > 0 ? " Memory peaked at " + ((peak - 1) / Limits.MEGABYTE + 1) + " MB." : "");
  }

  private void writeCompileError(Report report, Findings.CompileError error) {

    report.line(Verdict.CE.inWords() + " in " + Visible.of(error.project().shownEntry()));
    report.quote("The compiler says", error.output().lines().limit(MAX_COMPILER_LINES).toList());
    report.section(
        "The compile command was",
        new ReplayCommands(error.script()).lastCommand().map(Visible::of).stream().toList());
    report.paragraph(
        "To use other flags, build the program yourself, and then run judge PROBLEM -- COMMAND.");
    error
        .project()
        .language()
        .recipe()
        .adviceOnBuild(error.output(), platform.os())
        .ifPresent(report::line);
    new Hints(problem(), error.habits())
        .aboutInput(/* gotNowhere= */ false)
        .ifPresent(report::line);
    Hints.aboutSandbox(platform, error.script(), error.output()).ifPresent(report::line);
    if (error.mayBeAFunction()) {
      report.line(Hints.ABOUT_DRIVER);
    }
  }

  private void writeSuccess(Report report, Findings.Tested tested, Optional<CaseFiles> saved) {
    report.line(usage(tested));
    writeDiagnostics(report, tested);
    if (tested.bug().isPresent()) {
      SanitizerCheck.Bug bug = tested.bug().get();
      CaseSections sections = new CaseSections(problem(), bug.test(), report, forStudents);
      sections.writeCommands(bug.script(), sections.writeSaved(saved), platform);
    }
  }

  private void writeFailure(
      Report report, Findings.Tested tested, Counterexample found, Optional<CaseFiles> saved) {

    CaseResult failure = found.smallest();
    FailureReport explanation = new FailureReport(rules, platform, tested, failure);
    CaseSections sections = new CaseSections(problem(), failure.test(), report, forStudents);
    if (found.beforeReading()) {
      explanation.writeWithoutInput(report);
      writeDiagnostics(report, tested);
      sections.writeSaved(saved);
      return;
    }
    writeShrinking(report, found);
    Optional<Outputs.Difference> difference = failure.excerpts().orElseThrow().difference();
    long offset = difference.map(Outputs.Difference::expectedOffset).orElse(0L);
    OutputPlace place = OutputPlace.of(problem(), failure.input(), offset);
    explanation.write(report, place);
    writeDiagnostics(report, tested);
    boolean showsGame = !failure.timedOut() && failure.verdict() != Verdict.MLE;
    if (showsGame) {
      sections.writeGame(place);
    }
    Optional<String> inputFile = sections.writeSaved(saved);
    sections.writeCommands(tested.script(), inputFile, platform);
    if (showsGame) {
      GameHint.write(
          report, ShellText.quoted(countout), problem(), failure.input(), place, inputFile);
    }
  }

  private static void writeShrinking(Report report, Counterexample found) {
    String before = InputSummary.size(found.original().input());
    String after = InputSummary.size(found.smallest().input());
    if (found.secondVerdict() != found.original().verdict()) {
      report.line(
          "The failure does not repeat: a second run on this input gave "
              + found.secondVerdict()
              + ".");
    } else if (!before.equals(after)) {
      report.line("Shrunk from " + before + " to " + after + ".");
    }
  }

  private static void writeDiagnostics(Report report, Findings.Tested tested) {
    List<String> finding = tested.bug().map(bug -> bug.finding().toString()).stream().toList();
    if (tested.counterexample().isPresent()) {
      report.quote("Undefined behaviour on this input", finding);
    }
    report.quote("The compiler warns", tested.warnings());
    if (!tested.script().plan().remark().isEmpty()) {
      report.paragraph(tested.script().plan().remark());
    }
    if (tested.counterexample().isEmpty() && tested.bug().isPresent()) {
      Input input = tested.bug().get().test().input();
      report.quote("Warning: undefined behaviour, which may fail on the online judge", finding);
      report.section(
          "The smallest input found, with " + InputSummary.size(input),
          InputSummary.firstLines(input));
    }
  }
}
