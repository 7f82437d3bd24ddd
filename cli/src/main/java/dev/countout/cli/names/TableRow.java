package dev.countout.cli.names;

import static java.util.stream.Collectors.joining;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Characters;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * One row of a table that a spreadsheet has saved.
 *
 * @param line the line on which the row ends
 * @param cells its cells, with whitespace trimmed
 */
record TableRow(long line, List<String> cells) {

  private static final int CELLS_QUOTED = 12;

  /**
   * Returns the non-empty rows of a table as a lazy stream. The stream throws {@link
   * UncheckedIOException} when it reaches a misplaced quotation mark.
   */
  static Stream<TableRow> parse(Reader text, char separator) {
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    try {
      CSVParser parser = CSVParser.parse(text, format);
      return parser.stream()
          .map(
              record ->
                  new TableRow(
                      parser.getCurrentLineNumber(),
                      record.stream()
                          .map(cell -> Characters.trim(cell, /* punctuationToo= */ false))
                          .toList()))
          .filter(row -> row.width() > 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns a cell normalised, trimmed and in lower case, for comparing it with a heading or a
   * label.
   */
  static String key(String cell) {
    return Labels.normal(cell).strip().toLowerCase(Locale.ROOT);
  }

  /** Returns the number of cells, not counting the empty ones at the end. */
  int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  List<Integer> columnsWhere(Predicate<String> test) {
    return IntStream.range(0, cells.size()).filter(i -> test.test(cells.get(i))).boxed().toList();
  }

  boolean hasTextBeside(int column) {
    return !columnsWhere(cell -> !cell.isEmpty()).equals(List.of(column));
  }

  boolean isOneCellWithQuote() {
    return cells.size() == 1 && cell(0).contains("\"");
  }

  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** Returns the cells of some columns, joined by spaces. Empty cells are left out. */
  String joined(List<Integer> columns) {
    return columns.stream().map(this::cell).filter(cell -> !cell.isEmpty()).collect(joining(" "));
  }

  /** Returns the {@link #key} of each cell within the row's {@link #width}. */
  List<String> keys() {
    return cells.stream().limit(width()).map(TableRow::key).toList();
  }

  /** Returns the first few cells in quotes, for a message. */
  String quoted() {
    return cells.stream()
        .limit(Math.min(width(), CELLS_QUOTED))
        .map(Visible::quoted)
        .collect(joining(", "));
  }

  /**
   * Returns an error that quotes this row. {@code problem} is the rest of the sentence, such as
   * "has several columns".
   */
  BadInput error(Source source, String problem) {
    return new BadInput(source.place(line) + ": the row " + quoted() + " " + problem);
  }
}
