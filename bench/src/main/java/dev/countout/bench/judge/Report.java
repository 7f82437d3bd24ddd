package dev.countout.bench.judge;

import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Run;
import dev.countout.cli.form.Input;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Visible;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Tells a failure: what went in, what should have come out, what did, and what that suggests. */
final class Report {
  private static final int INPUT_LINES = 12;
  private static final int MAX_READ = 1 << 16;
  private static final int ERROR_LINES = 8;
  private static final int SIZES_TIMED = 6;

  /** What the exit code of a program that a signal has ended is 128 more than. */
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          4, "SIGILL. In C++ that is often a function that ends without returning its value",
          6, "SIGABRT: a failed assertion, an uncaught exception, or a damaged heap",
          7, "SIGBUS: it touched memory that is not there",
          8, "SIGFPE: a division or a remainder by zero, as when the circle is empty",
          9, "SIGKILL, which the system sends when memory runs out",
          11, "SIGSEGV: usually an index outside its array, a null pointer, or recursion too deep");

  private final Referee referee;
  private final Shell shell;

  Report(Referee referee, Shell shell) {
    this.referee = referee;
    this.shell = shell;
  }

  /** Tells of a failure that no input has a part in. */
  void printUnread(Attempt failure) {
    shell.println("The program fails before it reads any input, so there is nothing to shrink.");
    printFinding(failure, new OutputPlace(1, Optional.empty()), /* everPassed= */ false);
  }

  /** Tells of a failure, given the runs that passed before it. */
  void print(Attempt failure, OutputPlace place, List<Attempt> passed) {
    Sections.print(shell, "Input", inputLines(failure.test().input()));
    if (failure.verdict() == Verdict.TLE) {
      Sections.print(shell, "Time by size", times(failure, passed));
    } else if (failure.verdict() != Verdict.MLE) {
      Sections.print(shell, "Expected", failure.evidence().expected());
      Sections.print(shell, "Actual", failure.evidence().actual());
    }
    printFinding(failure, place, !passed.isEmpty());
  }

  private void printFinding(Attempt failure, OutputPlace place, boolean everPassed) {
    Evidence evidence = failure.evidence();
    shell.println("");
    shell.println(finding(failure, place));
    if (evidence.endsRight()) {
      shell.println(
          "The right answer comes after other lines. Send debug prints to standard error.");
    }
    boolean ended = failure.run().ending() == Run.Ending.BY_ITSELF;
    if (ended && !everPassed && evidence.silent() && evidence.errors().isEmpty()) {
      shell.println("The program printed nothing. Is a freopen, or another redirection, left in?");
    }
    List<String> errors = evidence.errors().lines().map(Sections::errorLine).toList();
    if (!errors.isEmpty()) {
      Sections.print(
          shell,
          "End of standard error",
          errors.subList(Math.max(0, errors.size() - ERROR_LINES), errors.size()));
    }
  }

  private static List<String> inputLines(Input input) {

    List<String> lines =
        new ArrayList<>(
            Sink.beginning(input::write, MAX_READ).lines().limit(INPUT_LINES + 1).toList());
    lines.replaceAll(
        line ->
            Visible.of(
                line.length() > Evidence.WIDTH ? line.substring(0, Evidence.WIDTH) + "..." : line));
    if (lines.size() > INPUT_LINES) {
      lines.set(INPUT_LINES, "...");
    }
    return lines;
  }

  /**
   * Returns the slowest run that passed in each of the last few doublings of N, and the failure.
   */
  private List<String> times(Attempt failure, List<Attempt> passed) {
    SortedMap<Long, Attempt> slowest = new TreeMap<>();
    for (Attempt attempt : passed) {
      slowest.merge(
          Long.highestOneBit(attempt.size()),
          attempt,
          BinaryOperator.maxBy(Comparator.comparing(run -> run.run().seconds())));
    }
    Stream<String> measured =
        slowest.values().stream()
            .skip(Math.max(0, slowest.size() - SIZES_TIMED))
            .map(
                attempt ->
                    timed(attempt, String.format(Locale.ROOT, "%.2f s", attempt.run().seconds())));
    return Stream.concat(
            measured, Stream.of(timed(failure, "over " + Visible.seconds(referee.seconds))))
        .toList();
  }

  private static String timed(Attempt attempt, String time) {
    int cases = attempt.test().input().cases().size();
    return String.format(
        Locale.ROOT,
        "N = %-9d %s%s",
        attempt.size(),
        time,
        cases > 1 ? " for " + cases + " cases" : "");
  }

  private String finding(Attempt failure, OutputPlace place) {
    int exitCode = failure.run().exitCode();
    return switch (failure.verdict()) {
      case RE ->
          SIGNALS.containsKey(exitCode - 128)
              ? "The program was ended by " + SIGNALS.get(exitCode - 128) + "."
              : "The program ended with exit code " + exitCode + ".";
      case TLE ->
          "The program was stopped after "
              + Visible.seconds(referee.seconds)
              + ", twice. Your judge may differ; --time-limit sets it.";
      case MLE ->
          "The program was stopped for holding over "
              + referee.terms.memoryBytes() / Limits.MEGABYTE
              + " MB.";
      case OLE -> "The program was stopped for printing far more than the answer.";
      case PE ->
          "The layouts part"
              + inCase(failure, place)
              + " at line "
              + failure.evidence().difference().orElseThrow().line()
              + ".";
      case WA -> wrongWord(failure, place, failure.evidence().difference().orElseThrow());
      case AC, CE -> throw new IllegalArgumentException(failure.verdict() + " is no failed run");
    };
  }

  private String wrongWord(Attempt failure, OutputPlace place, Outputs.Difference difference) {
    String where =
        place.turn().isPresent() && !failure.evidence().endsRight()
            ? "turn " + place.turn().get()
            : "line " + difference.line() + ", word " + difference.numberInLine();
    return ("They part" + inCase(failure, place) + " at " + where)
        + (": expected "
            + orNothing(difference.expected())
            + ", got "
            + orNothing(difference.actual())
            + ".");
  }

  private static String inCase(Attempt failure, OutputPlace place) {
    return failure.test().input().cases().size() > 1 ? " in case " + place.caseNumber() + "," : "";
  }

  private static String orNothing(String word) {
    return word.isEmpty() ? "nothing" : word;
  }
}
