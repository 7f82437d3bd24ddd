package dev.countout.cli.names;

import static java.util.stream.Collectors.joining;

import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Token;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Finds a table's separator, its heading and its columns of names, from its first rows. */
final class TableLayout {
  private static final int SAMPLE_ROWS = 200;

  /** The number of rows that are searched for the heading, since titles may come before it. */
  private static final int HEADING_ROWS = 10;

  final char separator;
  final Optional<TableRow> heading;
  private final List<TableRow> rows;
  private final TableOptions options;

  TableLayout(String sample, char separator, TableOptions options) {
    this.separator = separator;
    this.options = options;
    rows = TableRow.parse(new StringReader(sample), separator).limit(SAMPLE_ROWS).toList();
    heading =
        rows.stream()
            .limit(options.noHeading() ? 0 : HEADING_ROWS)
            .filter(this::isHeading)
            .findFirst();
  }

  /**
   * Tries each separator on the sample, and returns the layout with the best {@link #score}. Throws
   * {@link UncheckedIOException} if the sample has a misplaced quotation mark.
   */
  static TableLayout of(String sample, List<Character> separators, TableOptions options) {
    TableLayout best = null;
    UncheckedIOException badQuote = null;
    for (char separator : separators) {
      try {
        TableLayout layout = new TableLayout(sample, separator, options);
        best = best == null || layout.score() >= best.score() ? layout : best;
      } catch (UncheckedIOException e) {
        badQuote = e;
      }
    }
    // The wrong separator may seem to work only because it leaves the quotation mark in a cell.
    if (badQuote != null
        && (best == null || best.rows.stream().anyMatch(TableRow::isOneCellWithQuote))) {
      throw badQuote;
    }
    return best;
  }

  /**
   * Ranks a separator by the cells that it finds in the heading, and then by the rows it splits.
   */
  private long score() {
    return (SAMPLE_ROWS + 1L) * heading.map(row -> row.cells().size()).orElse(0)
        + rows.stream().filter(row -> row.cells().size() > 1).count();
  }

  private boolean isHeading(TableRow row) {
    return options.headingKeys().isEmpty()
        ? row.cells().stream().anyMatch(cell -> marksNames(cell, row))
        : row.keys().containsAll(options.headingKeys());
  }

  private boolean marksNames(String cell, TableRow row) {
    return NameWords.isKnownHeading(cell, row.equals(rows.get(0)));
  }

  /**
   * Returns the indices, counted from 0, of the columns that hold the names. Throws an error if it
   * is not clear which columns those are, or whether the first row is a heading.
   */
  List<Integer> nameColumns(Source source) {
    if (rows.isEmpty()) {
      return List.of(0);
    }
    TableRow first = heading.orElse(rows.get(0));
    if (heading.isEmpty() && !options.headingKeys().isEmpty()) {
      throw first.error(
          source,
          "does not have the heading given with --column: "
              + options.columns().stream().map(Visible::quoted).collect(joining(", ")));
    }
    int leftmost = first.columnsWhere(cell -> !cell.isEmpty()).get(0);
    if (heading.isEmpty()
        && !options.noHeading()
        && !Token.isNumber(first.cell(leftmost))
        && rows.stream().anyMatch(row -> row.hasTextBeside(leftmost))) {
      throw first.error(
          source,
          "could be a heading or a person, in a table of several columns; give --column HEADING, or --no-heading and a position such as --column 1");
    }
    if (heading.isEmpty()
        && !options.noHeading()
        && first.cells().stream().anyMatch(NameWords::hasWordForName)) {
      throw first.error(
          source, "could be a heading or a person; give --column HEADING, or --no-heading");
    }
    if (!options.columns().isEmpty()) {
      return options.columns().stream().map(column -> chosenColumn(column, first, source)).toList();
    }
    if (heading.isEmpty()) {
      return List.of(leftmost);
    }
    List<Integer> best = first.columnsWhere(NameWords::isBestHeading);
    return List.of(
        onlyOne(
            best.isEmpty() ? first.columnsWhere(cell -> marksNames(cell, first)) : best,
            first,
            source));
  }

  private int chosenColumn(String column, TableRow first, Source source) {
    if (!TableOptions.isPosition(column)) {
      return onlyOne(
          first.columnsWhere(cell -> TableRow.key(cell).equals(TableRow.key(column))),
          first,
          source);
    }
    int width = rows.stream().mapToInt(TableRow::width).max().orElseThrow();
    return (int) Token.ofArgument("--column", column).within("a column's position", 1, width) - 1;
  }

  private static int onlyOne(List<Integer> columns, TableRow heading, Source source) {
    if (columns.size() > 1) {
      throw heading.error(
          source,
          "has several matching columns: "
              + columns.stream()
                  .map(i -> Visible.quoted(heading.cell(i)) + " (--column " + (i + 1) + ")")
                  .collect(joining(", "))
              + "; choose one, or give several to join them");
    }
    return columns.get(0);
  }
}
