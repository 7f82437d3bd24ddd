package dev.countout.judge.report;

import dev.countout.judge.CaseResult;
import dev.countout.judge.ErrorExcerpt;
import dev.countout.judge.Findings;
import dev.countout.judge.Mark;
import dev.countout.judge.OutputExcerpts;
import dev.countout.judge.Verdict;
import dev.countout.judge.languages.Project;
import dev.countout.queries.io.Columns;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Visible;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The cells of one student's row, which the table and the CSV both show.
 *
 * @param mark the student's mark
 * @param total the number of cases
 */
record MarkRow(Mark mark, int total) {
  /** An input is cut to this many bytes. A cell in Excel holds at most 32,767. */
  private static final int MAX_INPUT_BYTES = 1000;

  private static final int MAX_EXCEPTION_COLUMNS = 200;

  String name() {
    return composed(mark.name());
  }

  String student() {
    return composed(mark.student().name());
  }

  String id() {
    return composed(mark.student().id());
  }

  /**
   * Returns a name in Unicode composed form (NFC). macOS stores Korean file names as separate
   * letters, and Excel would not join those letters into syllables.
   */
  private static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  int passed() {
    return mark.cases().passed().size();
  }

  Optional<String> slowestSeconds() {
    return mark.cases().slowest().flatMap(mark.cases()::get).map(CaseResult::seconds);
  }

  Optional<String> failingInput() {
    return mark.tested()
        .flatMap(Findings.Tested::counterexample)
        .map(found -> Sink.beginning(found.smallest().input()::write, MAX_INPUT_BYTES + 1))
        .map(
            text ->
                text.length() > MAX_INPUT_BYTES
                    ? text.substring(0, MAX_INPUT_BYTES) + "..."
                    : text.strip());
  }

  /** Returns words such as "best of 3", if the student had several candidates that were judged. */
  Optional<String> bestOf() {
    return Optional.of("best of " + mark.candidates())
        .filter(any -> mark.candidates() > 1 && mark.verdict() != Verdict.SKIPPED);
  }

  /** Says so if the program printed the right output on some cases, and failed only afterwards. */
  Optional<String> rightOutput() {
    long count =
        mark.cases().byIndex().values().stream()
            .filter(result -> result.excerpts().filter(OutputExcerpts::outputIsRight).isPresent())
            .count();
    return Optional.of("its output was right before it failed, on " + Visible.count(count, "case"))
        .filter(any -> count > 0);
  }

  /** Returns the line in which the language names the exception behind the verdict RE, if any. */
  Optional<String> exception() {
    return mark.cases()
        .firstFailure()
        .flatMap(mark.cases()::get)
        .filter(failure -> failure.verdict() == Verdict.RE)
        .flatMap(CaseResult::excerpts)
        .flatMap(
            excerpts ->
                excerpts.errors().stream()
                    .filter(ErrorExcerpt::namesException)
                    .reduce((earlier, later) -> later))
        .map(line -> Columns.clipped(Visible.of(line), MAX_EXCEPTION_COLUMNS));
  }

  /** Returns what a teacher may want to look at by hand. Each remark is one line. */
  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    rightOutput().ifPresent(remarks::add);
    if (mark.findings() instanceof Findings.Skipped skipped) {
      remarks.add(skipped.reason());
    } else if (mark.findings() instanceof Findings.CompileError error) {
      Project project = error.project();
      remarks.add(
          project
              .language()
              .recipe()
              .causeIn(error.output())
              .replace(project.shownEntry() + ":", "line "));
    } else if (mark.cases().count() < total) {
      remarks.add(
          Visible.count(total - mark.cases().count(), "case")
              + " did not run, after repeated timeouts");
    } else if (mark.verdict() == Verdict.AC) {
      mark.tested()
          .flatMap(Findings.Tested::bug)
          .ifPresent(bug -> remarks.add("undefined behaviour at " + bug.finding()));
    }
    exception().ifPresent(remarks::add);
    if (mark.findings().mayBeAFunction()) {
      remarks.add("if it is only a function, give --driver");
    }
    return Stream.concat(remarks.stream(), mark.faults().stream()).distinct().toList();
  }
}
