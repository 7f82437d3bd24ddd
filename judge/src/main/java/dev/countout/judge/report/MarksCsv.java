package dev.countout.judge.report;

import static java.util.stream.Collectors.joining;

import dev.countout.judge.Mark;
import dev.countout.judge.TestSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes the marks as the CSV of {@code judge --csv}, with one row for each student. */
public final class MarksCsv {
  /** Excel reads a CSV file as UTF-8 only if the file begins with this. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final String HEADING =
      "name,verdict,passed,total,slowest_seconds,smallest_failing_input,note,student,id";

  /** Matches what Excel would change: a formula, a number with commas, or a very long number. */
  private static final Pattern CHANGED_BY_EXCEL =
      Pattern.compile("(?s)\\s*[=+\\-@].*|\\d+(,\\d+)+|\\d{12,}|\\d+e\\d+");

  private MarksCsv() {}

  public static String of(TestSet set, List<Mark> marks) {
    return Stream.concat(
            Stream.of(HEADING), marks.stream().map(mark -> line(new MarkRow(mark, set.size()))))
        .collect(joining("\r\n", BYTE_ORDER_MARK, "\r\n"));
  }

  private static String line(MarkRow row) {
    return Stream.of(
            row.name(),
            row.mark().verdict().name(),
            Integer.toString(row.passed()),
            Integer.toString(row.total()),
            row.slowestSeconds().orElse(""),
            row.failingInput().orElse(""),
            Stream.concat(row.remarks().stream(), row.bestOf().stream()).collect(joining("; ")),
            row.student(),
            row.id())
        .map(cell -> quotedIfNeeded(asText(cell)))
        .collect(joining(","));
  }

  /** Puts an apostrophe in front of a cell that Excel would not keep as text. */
  private static String asText(String cell) {
    return CHANGED_BY_EXCEL.matcher(cell).matches() ? "'" + cell : cell;
  }

  /** Quotes a cell that holds a separator. In many countries, Excel splits a row at semicolons. */
  private static String quotedIfNeeded(String cell) {
    return cell.matches("(?s).*[,;\"\\t\\r\\n].*")
        ? CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL).get().format(cell)
        : cell;
  }
}
