package dev.countout.judge.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.countout.judge.CaseResult;
import dev.countout.judge.Findings;
import dev.countout.judge.Results;
import dev.countout.judge.TestSet;
import dev.countout.judge.Verdict;
import dev.countout.problems.form.Input;
import dev.countout.queries.io.Columns;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Table;
import dev.countout.queries.io.Visible;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/**
 * The marks of a class of students, with one row for each program.
 *
 * @param set the cases
 * @param all the results of each submission
 */
public record MarkSheet(TestSet set, List<Results> all) {

  private static final int MIN_REMARK_COLUMNS = 24;

  /** An input in the CSV is cut to this many bytes. A cell in Excel holds at most 32,767. */
  private static final int MAX_INPUT_BYTES = 1000;

  /** Excel reads a CSV file as UTF-8 only if the file begins with this. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Matches what Excel would change: a formula, a number with commas, or a very long number. */
  private static final Pattern CHANGED_BY_EXCEL =
      Pattern.compile("(?s)\\s*[=+\\-@].*|\\d+(,\\d+)+|\\d{12,}|\\d+e\\d+");

  /** Returns the table, and then a summary. Only a long name makes a line wider than 80 columns. */
  public List<String> lines() {
    Map<String, List<String>> namesByStudent =
        all.stream()
            .collect(
                groupingBy(
                    MarkSheet::student, Collectors.mapping(MarkSheet::name, Collectors.toList())));
    boolean showsFiles = namesByStudent.size() < all.size();
    Table table = showsFiles ? new Table(3, 4) : new Table(2, 3);
    table.add(
        cells(showsFiles, "Student", "File", "Verdict", "Passed", "Slowest"),
        room -> "Smallest failure");
    for (Results results : all) {
      String remark =
          failingInput(results)
              .map(input -> text(input).replace("\n", " / "))
              .orElse(note(results));
      table.add(
          cells(
              showsFiles,
              student(results),
              distinguishingPart(name(results), namesByStudent.get(student(results))),
              results.verdict().name(),
              results.cases().passed().size() + "/" + set.size(),
              slowest(results).map(seconds -> seconds + " s").orElse("-")),
          room -> Columns.clipped(Visible.of(remark), Math.max(MIN_REMARK_COLUMNS, room)));
    }
    List<String> lines = new ArrayList<>(table.lines());
    lines.add("");
    lines.addAll(summary());
    return lines;
  }

  private static List<String> cells(
      boolean showsFile, String student, String file, String... rest) {
    return Stream.concat(showsFile ? Stream.of(student, file) : Stream.of(student), Stream.of(rest))
        .map(Visible::of)
        .toList();
  }

  /**
   * Returns a path without the first folder that it shares with the others, or nothing if it is
   * alone.
   */
  private static String distinguishingPart(String path, List<String> paths) {
    String folder = path.substring(0, path.indexOf('/') + 1);
    return paths.size() == 1
        ? ""
        : path.substring(
            paths.stream().allMatch(other -> other.startsWith(folder)) ? folder.length() : 0);
  }

  private List<String> summary() {
    Collection<List<Results>> students =
        all.stream().collect(groupingBy(results -> results.submission().student())).values();
    long accepted =
        students.stream()
            .filter(rows -> rows.stream().allMatch(row -> row.verdict() == Verdict.AC))
            .count();
    long several = students.stream().filter(rows -> rows.size() > 1).count();
    String total =
        "Accepted: "
            + accepted
            + " of "
            + Visible.count(students.size(), "student")
            + set.seedSuffix()
            + ".";
    return several == 0
        ? List.of(total)
        : List.of(
            total,
            Visible.count(several, "student")
                + " had several programs, which must all pass; --main FILE picks one.");
  }

  public String csv() {
    List<List<?>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "name",
            "verdict",
            "passed",
            "total",
            "slowest_seconds",
            "smallest_failing_input",
            "note",
            "student"));
    for (Results results : all) {
      rows.add(
          List.of(
              asText(name(results)),
              results.verdict(),
              results.cases().passed().size(),
              set.size(),
              slowest(results).orElse(""),
              asText(failingInput(results).map(MarkSheet::text).orElse("")),
              asText(note(results)),
              asText(student(results))));
    }
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
    rows.forEach(
        row ->
            csv.append(
                row.stream().map(MarkSheet::quotedIfNeeded).collect(joining(",", "", "\r\n"))));
    return csv.toString();
  }

  private static String name(Results results) {
    return composed(results.name());
  }

  private static String student(Results results) {
    return composed(results.submission().student().name());
  }

  /**
   * Returns a name in Unicode composed form (NFC). macOS stores Korean file names as separate
   * letters, and Excel would not join those letters into syllables.
   */
  private static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  private static Optional<String> slowest(Results results) {
    return results.cases().slowest().flatMap(results.cases()::get).map(CaseResult::seconds);
  }

  private static String text(Input input) {
    String text = Sink.beginning(input::write, MAX_INPUT_BYTES + 1);
    return text.length() > MAX_INPUT_BYTES
        ? text.substring(0, MAX_INPUT_BYTES) + "..."
        : text.strip();
  }

  /** Puts an apostrophe in front of a cell that Excel would not keep as text. */
  private static String asText(String cell) {
    return CHANGED_BY_EXCEL.matcher(cell).matches() ? "'" + cell : cell;
  }

  private static Optional<Input> failingInput(Results results) {
    return results
        .tested()
        .flatMap(Findings.Tested::counterexample)
        .map(found -> found.smallest().input());
  }

  /** Returns one line on why a solution was not run in full, or on its undefined behaviour. */
  private String note(Results results) {
    if (results.findings() instanceof Findings.Skipped skipped) {
      return skipped.reason();
    }
    if (results.findings() instanceof Findings.CompileError error) {
      return Stream.concat(
              error.output().lines().filter(line -> line.matches("(?i).*error\\b.*")),
              error.output().lines())
          .findFirst()
          .map(line -> line.replace(error.project().shownEntry() + ":", "line "))
          .orElse("");
    }
    int notRun = set.size() - results.cases().count();
    if (notRun > 0) {
      return Visible.count(notRun, "case") + " did not run, after repeated timeouts";
    }
    return results
        .tested()
        .filter(tested -> tested.verdict() == Verdict.AC)
        .flatMap(Findings.Tested::bug)
        .map(bug -> "undefined behaviour at " + bug.finding())
        .orElse("");
  }

  /** Quotes a cell that holds a separator. In many countries, Excel splits a row at semicolons. */
  private static String quotedIfNeeded(Object cell) {
    String text = cell.toString();
    return text.matches("(?s).*[,;\"\\t\\r\\n].*")
        ? CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL).get().format(text)
        : text;
  }
}
