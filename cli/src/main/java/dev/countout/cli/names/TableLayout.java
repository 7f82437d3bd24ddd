package dev.countout.cli.names;

import static java.util.stream.Collectors.joining;

import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds a table's separator, its heading and its columns of names, from its first rows. */
final class TableLayout {
  /** The number of rows that are used to detect the layout. */
  private static final int SAMPLE_ROWS = 200;

  /** The number of rows that are searched for the heading, since titles may come before it. */
  private static final int HEADING_ROWS = 10;

  private final char separator;
  private final List<TableRow> rows;

  /** The values of {@code --column}. Each is a heading or a position. */
  private final List<String> wanted;

  /**
   * The {@link TableRow#key} of each {@code --column} value that is a heading and not a position.
   */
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
   * Tries each separator on the sample, and returns the layout with the best {@link #score}. Throws
   * {@link UncheckedIOException} if no separator can make sense of the sample's quotation marks.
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
    // A separator that splits no row may seem to succeed only because it leaves the misplaced
    // quotation mark inside a name. Report the error in that case too.
    if (badQuote != null && (best == null || (best.score() == 0 && best.hasQuoteInFirstColumn()))) {
      throw badQuote;
    }
    return best;
  }

  /**
   * Returns how well the separator fits the sample. A separator that reveals a heading scores
   * highest. Otherwise the score is the number of rows that the separator splits.
   */
  private long score() {
    return heading.isPresent()
        ? SAMPLE_ROWS + heading.get().width()
        : rows.stream().filter(row -> row.cells().size() > 1).count();
  }

  private boolean hasQuoteInFirstColumn() {
    return rows.stream().anyMatch(row -> row.cell(0).contains("\""));
  }

  /**
   * Returns whether a {@code --column} value is a column's position. A number is a position unless
   * the first row has a cell with that text, or no row has that many cells.
   */
  private boolean isPosition(String column) {
    return column.matches("[1-9]\\d{0,5}")
        && rows.stream().anyMatch(row -> row.cells().size() >= Integer.parseInt(column))
        && !firstRowBelowTitles().keys().contains(column);
  }

  /** Returns the first row that has several filled cells, or else the very first row. */
  private TableRow firstRowBelowTitles() {
    return rows.stream()
        .limit(HEADING_ROWS)
        .filter(row -> row.filledCells() > 1)
        .findFirst()
        .orElse(rows.get(0));
  }

  private Optional<TableRow> findHeading() {
    Optional<TableRow> found =
        rows.stream().limit(HEADING_ROWS).filter(row -> couldBeHeading(row.keys())).findFirst();
    return found.isPresent() || !wantedKeys.isEmpty()
        ? found
        : rows.stream().limit(1).filter(this::isHeadingIfFirst).findFirst();
  }

  /**
   * Returns whether a table's first row is its heading, although no cell is "Name". Canvas calls
   * its name column "Student", but beside a column such as "First Name" that column holds ids. Then
   * the row counts as a heading only if the user has chosen the columns by position.
   */
  private boolean isHeadingIfFirst(TableRow row) {
    List<String> keys = row.keys();
    return keys.stream().anyMatch(key -> key.endsWith(" name"))
        ? !wanted.isEmpty()
        : keys.contains(NonPupilRows.CANVAS_HEADING);
  }

  /**
   * Returns whether a row with these keys has all the headings given with {@code --column}. If none
   * were given, returns whether it has a heading such as "Name".
   */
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

  /**
   * Returns whether the table must have only one non-empty column, because it has no heading and
   * {@code --column} was not given.
   */
  boolean isSingleColumn() {
    return heading.isEmpty() && wanted.isEmpty();
  }

  /**
   * Returns the indices, counted from 0, of the columns that hold the names. Throws an error if the
   * columns are missing or ambiguous.
   */
  List<Integer> nameColumns(Source source) {
    if (rows.isEmpty() || isSingleColumn()) {
      return List.of(rows.isEmpty() ? 0 : firstFilledColumn(rows.get(0)));
    }
    if (heading.isEmpty() && !wantedKeys.isEmpty()) {
      String asked = wanted.stream().map(Visible::quoted).collect(joining(", "));
      throw rows.get(0).error(source, "does not have the heading given with --column: " + asked);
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
          "has several matching columns; choose one by its position, as in --column "
              + (columns[0] + 1));
    }
    return columns[0];
  }
}
