package dev.countout.cli.text;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table that a spreadsheet has saved, and the names in it. */
final class NameTable {
  private static final Set<String> NAME_HEADINGS = Set.of("name", "names", "full name", "이름");

  /** What ends a table and is nobody: a spreadsheet's summaries, or the fence of a pasted block. */
  private static final Set<String> FOOTERS =
      Set.of("total", "totals", "subtotal", "grand total", "average", "합계", "평균", "```");

  /** Titles may stand above the heading, so it is looked for in so many rows. */
  private static final int ROWS_SEARCHED = 10;

  private static final int CELLS_QUOTED = 12;

  /** A row that is not empty, with the line on which it ends and without its last empty cells. */
  private record Row(long line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    String joined(int[] columns) {
      return IntStream.of(columns)
          .mapToObj(this::cell)
          .filter(cell -> !cell.isEmpty())
          .collect(joining(" "));
    }

    List<String> keys() {
      return cells.stream().map(NameTable::key).toList();
    }
  }

  private final Source source;
  private final List<String> columns;
  private final List<String> columnKeys;
  private final List<Row> rows = new ArrayList<>();

  /** The index of the heading row, or -1. */
  private final int heading;

  private int rowsSplit;

  private NameTable(Source source, String text, char separator, List<String> columns)
      throws IOException {
    this.source = source;
    this.columns = columns;
    columnKeys = columns.stream().map(NameTable::key).toList();
    try (CSVParser parser = CSVParser.parse(text, format(separator))) {
      for (CSVRecord record : parser) {
        rowsSplit += record.size() > 1 ? 1 : 0;
        List<String> cells =
            new ArrayList<>(
                record.stream()
                    .map(cell -> Characters.trim(cell, /* punctuationToo= */ false))
                    .toList());
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
          cells.remove(cells.size() - 1);
        }
        if (!cells.isEmpty()) {
          rows.add(new Row(parser.getCurrentLineNumber(), cells));
        }
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    heading =
        IntStream.range(0, Math.min(ROWS_SEARCHED, rows.size()))
            .filter(i -> isHeading(rows.get(i).keys()))
            .findFirst()
            .orElse(-1);
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  /** Reads a table with whichever of a tab, a semicolon and a comma makes the most sense of it. */
  static NameTable read(Source source, String text, List<String> columns) {
    NameTable best = null;
    IOException fault = null;
    for (char separator : new char[] {'\t', ';', ','}) {
      try {
        NameTable table =
            new NameTable(source, text.replaceFirst("^sep=.\n", "\n"), separator, columns);
        best = best == null || table.sense() > best.sense() ? table : best;
      } catch (IOException e) {
        fault = e;
      }
    }
    if (best == null || (fault != null && best.sense() == 0)) {
      requireClosedQuotes(source, best, fault);
    }
    return best;
  }

  /** Refuses a table that no separator can read. One column that needs none is no such table. */
  private static void requireClosedQuotes(Source source, NameTable oneColumn, IOException fault) {
    if (oneColumn == null || oneColumn.rows.stream().anyMatch(row -> row.cell(0).contains("\""))) {
      throw Failure.refusal(
          source.name() + " has a quotation mark out of place: " + fault.getMessage());
    }
  }

  /** Returns the cells of one line with commas. */
  static List<String> split(Source source, String line) {
    try {
      return new NameTable(source, line, ',', List.of())
          .rows.stream()
              .flatMap(row -> row.cells().stream())
              .filter(cell -> !cell.isEmpty())
              .toList();
    } catch (IOException strayQuote) {
      return Stream.of(line.split(",", -1))
          .map(String::strip)
          .filter(cell -> !cell.isEmpty())
          .toList();
    }
  }

  /** A separator that shows a heading is best, and otherwise one that splits the most rows. */
  private long sense() {
    return heading >= 0 ? Integer.MAX_VALUE + (long) rows.get(heading).cells().size() : rowsSplit;
  }

  private boolean isHeading(List<String> keys) {
    return columns.isEmpty() ? headsNames(keys) : keys.containsAll(columnKeys);
  }

  static boolean headsNames(List<String> keys) {
    return keys.stream().anyMatch(NAME_HEADINGS::contains);
  }

  /** Returns the form in which a cell is compared with a heading. */
  static String key(String heading) {
    return Names.normal(heading).strip().toLowerCase(Locale.ROOT);
  }

  /** Returns the names, and tells {@code notes} of what it leaves out. */
  List<String> names() {
    if (rows.isEmpty()) {
      return List.of();
    }
    int[] chosen = heading >= 0 ? headedColumns() : onlyColumn();
    if (heading > 0) {
      source.note("skipped what stands above the heading on line " + rows.get(heading).line());
    }
    int footers = rows.size();
    while (footers > heading + 1 && isFooter(rows.get(footers - 1).joined(chosen))) {
      footers--;
    }
    List<String> headingKeys = heading >= 0 ? rows.get(heading).keys() : List.of();
    List<String> names = new ArrayList<>();
    for (int i = heading + 1; i < rows.size(); i++) {
      Row row = rows.get(i);
      if (heading >= 0) {
        List<String> keys = row.keys();
        if (keys.equals(headingKeys)) {
          source.note("skipped line " + row.line() + ", which repeats the heading");
          continue;
        }
        requireFitsHeading(row, keys);
      }
      String name = row.joined(chosen);
      if (name.isEmpty()) {
        source.note("skipped line " + row.line() + ", which has no name");
      } else if (i >= footers) {
        source.note(
            "skipped line " + row.line() + ", since " + Visible.quoted(name) + " is nobody");
      } else {
        names.add(name);
      }
    }
    return names;
  }

  private static boolean isFooter(String name) {
    return name.isEmpty() || FOOTERS.contains(key(name));
  }

  private void requireFitsHeading(Row row, List<String> keys) {
    Row above = rows.get(heading);
    if (isHeading(keys) && headsNames(keys)) {
      throw refusal(row, "could be the heading, as could line " + above.line() + "; keep one");
    }
    if (row.cells().size() > above.cells().size()) {
      throw refusal(
          row,
          "has more cells than the heading; a cell that holds a separator needs quotation marks");
    }
  }

  private int[] headedColumns() {
    Row row = rows.get(heading);
    List<String> keys = row.keys();
    List<String> wanted =
        columns.isEmpty() ? keys.stream().filter(NAME_HEADINGS::contains).toList() : columnKeys;
    if ((columns.isEmpty() && wanted.size() > 1)
        || wanted.stream().anyMatch(key -> Collections.frequency(keys, key) > 1)) {
      throw refusal(
          row,
          "has several columns that could be meant; give them headings that differ, and choose with --column HEADING");
    }
    return wanted.stream().mapToInt(keys::indexOf).toArray();
  }

  private int[] onlyColumn() {
    if (!columns.isEmpty()) {
      throw refusal(rows.get(0), "lacks a heading that --column gives: " + quoted(columns));
    }
    int[] used =
        rows.stream()
            .flatMapToInt(
                row -> IntStream.range(0, row.cells().size()).filter(i -> !row.cell(i).isEmpty()))
            .distinct()
            .toArray();
    if (used.length > 1) {
      Row widest = rows.stream().filter(row -> row.cells().size() > 1).findFirst().orElseThrow();
      throw refusal(
          widest,
          "has several columns, and none is headed Name; add that heading, or choose another with --column HEADING");
    }
    return used;
  }

  private Failure refusal(Row row, String fault) {
    return Failure.refusal(
        source.place(row.line()) + ": the row " + quoted(row.cells()) + " " + fault);
  }

  private static String quoted(List<String> cells) {
    return cells.stream().limit(CELLS_QUOTED).map(Visible::quoted).collect(joining(", "));
  }
}
