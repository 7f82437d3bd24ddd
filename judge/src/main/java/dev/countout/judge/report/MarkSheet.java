package dev.countout.judge.report;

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
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/**
 * The marks of a class of students, with one row for each submission.
 *
 * @param set the cases
 * @param all the results of each submission
 */
public record MarkSheet(TestSet set, List<Results> all) {
  private static final int MAX_NAME_COLUMNS = 30;

  /** An input in the CSV is cut to this many bytes. A cell in Excel holds at most 32,767. */
  private static final int MAX_INPUT_BYTES = 1000;

  /** Excel reads a CSV file as UTF-8 only if the file begins with this. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Matches what Excel would change: a formula, a number with commas, or a very long number. */
  private static final Pattern CHANGED_BY_EXCEL =
      Pattern.compile("(?s)\\s*[=+\\-@].*|\\d+(,\\d+)+|\\d{12,}|\\d+e\\d+");

  /** Returns the table for a terminal, within 80 columns, and then a summary. */
  public List<String> lines() {
    Table table = new Table(2, 3);
    table.add(
        List.of("Submission", "Verdict", "Passed", "Slowest"),
        room -> Columns.clipped("Smallest failure", room));
    for (Results results : all) {
      String remark =
          failingInput(results)
              .map(input -> text(input).replace("\n", " / "))
              .orElse(note(results));
      table.add(
          List.of(
              Columns.clipped(Visible.of(name(results)), MAX_NAME_COLUMNS),
              results.verdict().name(),
              results.cases().passed().size() + "/" + set.size(),
              slowest(results).map(seconds -> seconds + " s").orElse("-")),
          room -> Columns.clipped(Visible.of(remark), room));
    }
    long accepted = all.stream().filter(results -> results.verdict() == Verdict.AC).count();
    List<String> lines = new ArrayList<>(table.lines());
    lines.add("");
    lines.add(
        "Accepted: "
            + accepted
            + " of "
            + Visible.count(all.size(), "submission")
            + set.seedSuffix()
            + ".");
    return lines;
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
            "note"));
    for (Results results : all) {
      rows.add(
          List.of(
              asText(name(results)),
              results.verdict(),
              results.cases().passed().size(),
              set.size(),
              slowest(results).orElse(""),
              asText(failingInput(results).map(MarkSheet::text).orElse("")),
              asText(note(results))));
    }
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
    rows.forEach(
        row ->
            csv.append(
                row.stream().map(MarkSheet::quotedIfNeeded).collect(joining(",", "", "\r\n"))));
    return csv.toString();
  }

  /**
   * Returns the name in Unicode composed form (NFC). macOS stores Korean file names as separate
   * letters, and Excel would not join those letters into syllables.
   */
  private static String name(Results results) {
    return Normalizer.normalize(results.name(), Normalizer.Form.NFC);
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
