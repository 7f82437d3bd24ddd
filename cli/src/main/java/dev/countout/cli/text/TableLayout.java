package dev.countout.cli.text;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds a table's separator, its heading and its columns of names, from its first rows. */
final class TableLayout {
  /** The number of rows that are looked at. */
  private static final int SAMPLE_ROWS = 200;

  /** Titles may stand above the heading, so it is looked for in this many rows. */
  private static final int HEADING_ROWS = 10;

  private static final String SEVERAL_COLUMNS =
      "has several columns, and none is headed Name; add that heading, or choose a column with --column";

  private final char separator;
  private final List<TableRow> rows;

  /** The values of {@code --column}. Each is a heading or a position. */
  private final List<String> wanted;

  /** The keys of those values that are headings. */
  private final List<String> wantedKeys;

  private final Optional<TableRow> heading;

  private TableLayout(String sample, char separator, List<String> wanted) {
    this.separator = separator;
    this.wanted = wanted;
    rows = TableRow.parse(new StringReader(sample), separator).limit(SAMPLE_ROWS).toList();
    wantedKeys = wanted.stream().filter(column -> !isPosition(column)).map(TableRow::key).toList();
    heading = findHeading();
  }

  /**
   * Returns the layout under whichever separator suits the sample best. Throws {@link
   * UncheckedIOException} if its quotation marks suit none of them.
   */
  static TableLayout of(String sample, List<Character> separators, List<String> wanted) {
    TableLayout best = null;
    UncheckedIOException badQuote = null;
    for (char separator : separators) {
      try {
        TableLayout layout = new TableLayout(sample, separator, wanted);
        // If no separator splits the sample, the last one is kept, in case it splits a later row.
        best = best == null || best.score() == 0 || layout.score() > best.score() ? layout : best;
      } catch (UncheckedIOException e) {
        badQuote = e;
      }
    }
    // A separator that splits nothing gets past a bad quotation mark only by keeping it in a name.
    if (badQuote != null && (best == null || (best.score() == 0 && best.hasQuoteInFirstColumn()))) {
      throw badQuote;
    }
    return best;
  }

  /** A separator that shows a heading is best. Otherwise the best one splits the most rows. */
  private long score() {
    return heading.isPresent()
        ? SAMPLE_ROWS + heading.get().width()
        : rows.stream().filter(row -> row.cells().size() > 1).count();
  }

  private boolean hasQuoteInFirstColumn() {
    return rows.stream().anyMatch(row -> row.cell(0).contains("\""));
  }

  /** A number means a position, unless the first row has that cell or no row is that wide. */
  private boolean isPosition(String column) {
    return column.matches("[1-9]\\d{0,5}")
        && rows.stream().anyMatch(row -> row.cells().size() >= Integer.parseInt(column))
        && !rows.get(0).keys().contains(column);
  }

  private Optional<TableRow> findHeading() {
    Optional<TableRow> found =
        rows.stream().limit(HEADING_ROWS).filter(row -> couldBeHeading(row.keys())).findFirst();
    // Canvas heads its names "Student". Below the first row, that word may be somebody's role.
    return found.isPresent() || !wantedKeys.isEmpty()
        ? found
        : rows.stream()
            .limit(1)
            .filter(row -> row.keys().contains(NonPupilRows.CANVAS_HEADING))
            .findFirst();
  }

  /** Returns whether a row with these keys has the headings that are looked for. */
  boolean couldBeHeading(List<String> keys) {
    return wantedKeys.isEmpty()
        ? keys.stream().anyMatch(TableRow::isNameHeading)
        : keys.containsAll(wantedKeys);
  }

  char separator() {
    return separator;
  }

  Optional<TableRow> heading() {
    return heading;
  }

  /** Returns whether the names are simply the only column that is filled. */
  boolean isSingleColumn() {
    return heading.isEmpty() && wanted.isEmpty();
  }

  /** Returns the columns that hold the names, from 0. Throws an error if that is not clear. */
  List<Integer> nameColumns(Source source) {
    if (rows.isEmpty() || isSingleColumn()) {
      return List.of(rows.isEmpty() ? 0 : firstFilledColumn(rows.get(0)));
    }
    if (heading.isEmpty() && !wantedKeys.isEmpty()) {
      String asked = wanted.stream().map(Visible::quoted).collect(joining(", "));
      throw rows.get(0).error(source, "lacks a heading that --column gives: " + asked);
    }
    if (!wanted.isEmpty()) {
      return wanted.stream()
          .map(
              column ->
                  isPosition(column)
                      ? Integer.parseInt(column) - 1
                      : onlyColumn(TableRow.key(column)::equals, source))
          .toList();
    }
    boolean hasName = heading.orElseThrow().hasNameHeading();
    return List.of(
        onlyColumn(
            hasName ? TableRow::isNameHeading : NonPupilRows.CANVAS_HEADING::equals, source));
  }

  private static int firstFilledColumn(TableRow row) {
    return (int) row.cells().stream().takeWhile(String::isEmpty).count();
  }

  private int onlyColumn(Predicate<String> isWanted, Source source) {
    TableRow row = heading.orElseThrow();
    List<String> keys = row.keys();
    int[] columns =
        IntStream.range(0, keys.size()).filter(i -> isWanted.test(keys.get(i))).toArray();
    if (columns.length > 1) {
      throw row.error(
          source,
          "has several columns that could be meant; choose one by its position, as in --column "
              + (columns[0] + 1));
    }
    return columns[0];
  }

  /** Returns the error for a row that shows a table with no heading to have several columns. */
  static Failure severalColumns(TableRow row, Source source) {
    return row.error(source, SEVERAL_COLUMNS);
  }
}
