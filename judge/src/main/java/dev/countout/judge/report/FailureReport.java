package dev.countout.judge.report;

import dev.countout.judge.CaseResult;
import dev.countout.judge.Findings;
import dev.countout.judge.InputSummary;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.OutputExcerpts;
import dev.countout.judge.Verdict;
import dev.countout.judge.languages.Recipe;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.RunSummary;
import dev.countout.judge.run.Signal;
import dev.countout.problems.compare.Outputs;
import dev.countout.queries.io.Columns;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Explains a failed run: its input, the two outputs, what went wrong, and the likely cause.
 *
 * @param rules the problem and its limits
 * @param platform the computer that ran it
 * @param tested what was found out about the solution
 * @param failure the failed run
 */
record FailureReport(
    JudgeRules rules, Platform platform, Findings.Tested tested, CaseResult failure) {
  private static final long MAX_FILE_MB = Limits.MAX_FILE_BYTES / Limits.MEGABYTE;

  /** Reports a crash that happens before the program reads anything. */
  void writeWithoutInput(Report report) {
    report.line("The program fails before it reads any input, so there is nothing to shrink.");
    writeCause(report, new OutputPlace(1, Optional.empty()));
  }

  void write(Report report, OutputPlace place) {
    report.section("Input", InputSummary.firstLines(failure.input()));
    if (failure.timedOut()) {
      report.section("Time by size", timeout().timeBySize());
    } else if (failure.verdict() != Verdict.MLE) {
      report.section("Expected", excerpts().expected());
      report.section("Actual", excerpts().actual());
    }
    writeCause(report, place);
  }

  private OutputExcerpts excerpts() {
    return failure.excerpts().orElseThrow();
  }

  private TimeoutReport timeout() {
    return new TimeoutReport(rules.problem(), tested.timeLimit(), failure, tested.cases().passed());
  }

  private void writeCause(Report report, OutputPlace place) {
    report.line("");
    whatHappened(place).forEach(report::line);
    new Hints(rules.problem(), tested.habits()).forFailure(tested, failure).forEach(report::line);
    Hints.aboutSandbox(platform, tested.script(), String.join("\n", excerpts().errors()))
        .ifPresent(report::line);
    report.quote("End of standard error", excerpts().errors());
  }

  private List<String> whatHappened(OutputPlace place) {
    String stopped = "The program was stopped because it ";
    return switch (failure.run().ending()) {
      case PROCESSES ->
          List.of(
              stopped
                  + "had over %d processes or %d threads."
                      .formatted(Limits.MAX_PROCESSES, Limits.MAX_THREADS));
      case PROCESSOR_TIME, CLOCK_TIME -> timeout().explanation();
      case MEMORY -> overMemory(stopped + "used over");
      case OUTPUT -> List.of(stopped + "printed far more than the answer.");
      case FILE_SIZE ->
          List.of("The program wrote a file that reached the limit of " + MAX_FILE_MB + " MB.");
      case NO_OUTPUT_FILE ->
          List.of(
              "The program did not write the file %s in its working folder."
                  .formatted(rules.problem().channels().outputFile().orElseThrow()));
      case EXITED ->
          switch (failure.verdict()) {
            case MLE -> overMemory("The program filled its heap, which is sized for the limit of");
            case RE -> crash();
            default -> wrongOutput(place);
          };
    };
  }

  private List<String> overMemory(String start) {
    long megabytes = rules.memoryBytes() / Limits.MEGABYTE;
    return List.of(start + " " + megabytes + " MB.", "--memory-limit changes the limit.");
  }

  private List<String> wrongOutput(OutputPlace place) {
    if (failure.verdict() == Verdict.PE) {
      String where = inCase(place) + " at line " + excerpts().difference().orElseThrow().line();
      return List.of("The values are right, but the spaces or punctuation differ" + where + ".");
    }
    if (!rules.problem().form().allowsExtraText()) {
      return List.of(wrongValue(place, excerpts().difference().orElseThrow()));
    }
    OutputExcerpts.LastValues last = excerpts().lastValues().orElseThrow();
    return List.of(
        "The output must end with the values: " + Visible.of(last.expected()),
        "The last values taken from it were:  " + Visible.of(last.actual()));
  }

  private List<String> crash() {
    RunSummary run = failure.run();
    Optional<Signal> signal = Signal.ofExitCode(run.exitCode(), platform.os());
    List<String> lines = new ArrayList<>();
    if (signal.isPresent() && run.killedBySignal()) {
      lines.add(
          "The program was killed by " + signal.get() + " (exit code " + run.exitCode() + ").");
      lines.add(signal.get().explanation());
    } else {
      lines.add("The program ended with exit code " + run.exitCode() + ".");
      if (signal.isPresent() && tested.script().project().isEmpty()) {
        String cause = "a program that it ran was probably killed by " + signal.get();
        lines.add("If it is a script, " + cause + ".");
      }
      if (excerpts().outputIsRight() && !run.killedBySignal()) {
        String advice = tested.script().recipe().map(Recipe::adviceOnExitCode).orElse("");
        lines.add(
            "Its output is right, and only the exit code is wrong. It must be 0" + advice + ".");
      }
    }
    if (tested.script().usesSystemStack()
        && platform.stackKilobytes() < Platform.WANTED_STACK_KILOBYTES) {
      long megabytes = platform.stackKilobytes() / 1024;
      lines.add(
          "This system allows only "
              + (megabytes > 0 ? megabytes + " MB of stack" : "the default stack size")
              + ", but online judges allow hundreds of MB. Deep recursion may crash here and pass there.");
    }
    return lines;
  }

  private String wrongValue(OutputPlace place, Outputs.Difference difference) {
    String where =
        place.turn().isPresent() && !excerpts().endsWithRightOutput()
            ? "turn " + place.turn().get()
            : "line " + difference.line() + ", word " + difference.numberInLine();
    String expected = difference.expected();
    String actual = difference.actual();
    if (expected.endsWith(".") && actual.endsWith(".")) {
      // Both values end a sentence of the output.
      expected = expected.substring(0, expected.length() - 1);
      actual = actual.substring(0, actual.length() - 1);
    }
    return ("First difference" + inCase(place) + " at " + where)
        + (": expected " + orNothing(expected) + ", got " + orNothing(actual) + ".");
  }

  private String inCase(OutputPlace place) {
    return failure.input().cases().size() > 1 ? " in case " + place.caseNumber() + "," : "";
  }

  private static String orNothing(String word) {
    return word.isEmpty() ? "nothing" : Columns.clipped(Visible.of(word), 200);
  }
}
