package dev.countout.judge.report;

import dev.countout.judge.CaseResult;
import dev.countout.judge.CaseRunner;
import dev.countout.judge.InputSummary;
import dev.countout.judge.OutputExcerpts;
import dev.countout.judge.Verdict;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Run;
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
 * @param runner the solution and its limits
 * @param platform the computer that ran it
 * @param failure the failed run
 * @param passed the runs that passed
 * @param hints the likely causes
 */
record FailureReport(
    CaseRunner runner,
    Platform platform,
    CaseResult failure,
    List<CaseResult> passed,
    List<String> hints) {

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
    return new TimeoutReport(runner, failure, passed);
  }

  private void writeCause(Report report, OutputPlace place) {
    report.line("");
    whatHappened(place).forEach(report::line);
    hints.forEach(report::line);
    report.quote("End of standard error", excerpts().errors());
  }

  private List<String> whatHappened(OutputPlace place) {
    long megabytes = runner.rules().memoryBytes() / Limits.MEGABYTE;
    return switch (failure.verdict()) {
      case RE ->
          failure.run().ending() == Run.Ending.PROCESSES
              ? List.of(
                  "The program was stopped because it had over "
                      + Limits.MAX_PROCESSES
                      + " processes or "
                      + Limits.MAX_THREADS
                      + " threads.")
              : crash();
      case TLE -> timeout().explanation();
      case MLE ->
          List.of(
              failure.run().ending() == Run.Ending.MEMORY
                  ? "The program was stopped because it used over " + megabytes + " MB."
                  : "The program filled its heap, which is sized for the limit of "
                      + megabytes
                      + " MB.",
              "--memory-limit changes the limit.");
      case OLE ->
          List.of(
              failure.run().ending() == Run.Ending.FILE_SIZE
                  ? "The program wrote a file that reached the limit of "
                      + Limits.MAX_FILE_BYTES / Limits.MEGABYTE
                      + " MB."
                  : "The program was stopped because it printed far more than the answer.");
      case PE ->
          List.of(
              "The values are right, but the spaces or punctuation differ"
                  + inCase(place)
                  + " at line "
                  + excerpts().difference().orElseThrow().line()
                  + ".");
      case WA -> wrongAnswer(place);
      case AC, CE, SKIPPED ->
          throw new IllegalStateException(failure.verdict() + " is not a failed run");
    };
  }

  private List<String> wrongAnswer(OutputPlace place) {
    if (failure.run().ending() == Run.Ending.NO_OUTPUT_FILE) {
      return List.of(
          "The program did not write the file "
              + runner.problem().channels().outputFile().orElseThrow()
              + " in its working folder.");
    }
    if (!runner.problem().form().allowsExtraText()) {
      return List.of(wrongValue(place, excerpts().difference().orElseThrow()));
    }
    OutputExcerpts.LastValues last = excerpts().lastValues().orElseThrow();
    return List.of(
        "The output must end with the values: " + Visible.of(last.expected()),
        "The last values taken from it were:  " + Visible.of(last.actual()));
  }

  private List<String> crash() {
    Run run = failure.run();
    Optional<Signal> signal = Signal.ofExitCode(run.exitCode(), platform.os());
    List<String> lines = new ArrayList<>();
    if (signal.isPresent() && run.killedBySignal()) {
      lines.add(
          "The program was killed by " + signal.get() + " (exit code " + run.exitCode() + ").");
      lines.add(signal.get().explanation());
    } else {
      lines.add("The program ended with exit code " + run.exitCode() + ".");
      if (signal.isPresent() && runner.solution().build().isEmpty()) {
        lines.add(
            "If it is a script, a program that it ran was probably killed by "
                + signal.get()
                + ".");
      }
      if (excerpts().outputIsRight() && !run.killedBySignal()) {
        boolean isC =
            runner.solution().build().filter(build -> build.language().isCOrCpp()).isPresent();
        lines.add(
            "Its output is right, and only the exit code is wrong. It must be 0"
                + (isC ? ", so write int main and return 0." : "."));
      }
    }
    if (runner.solution().usesSystemStack()
        && platform.stackKilobytes() < Platform.WANTED_STACK_KILOBYTES) {
      String stack =
          platform.stackKilobytes() > 0
              ? platform.stackKilobytes() / 1024 + " MB of stack"
              : "the default stack size";
      lines.add(
          "This system allows only "
              + stack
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
