package dev.countout.queries.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Lays out rows of text in aligned columns. Every table that Countout prints is made with this. */
public final class Table {
  private static final String GAP = "  ";

  private record Row(List<String> cells, IntFunction<String> lastCell) {}

  private final Set<Integer> rightAligned;
  private final List<Row> rows = new ArrayList<>();

  /**
   * Makes a table. The columns with these indices are right-aligned, and the others left-aligned.
   */
  public Table(Integer... rightAligned) {
    this.rightAligned = Set.of(rightAligned);
  }

  public void add(String... cells) {
    add(List.of(cells));
  }

  public void add(List<String> cells) {
    add(cells, room -> "");
  }

  /**
   * Adds a row that ends with one more cell. {@code lastCell} is given the number of terminal
   * columns that are left on the line, and returns text that fits in them.
   */
  public void add(List<String> cells, IntFunction<String> lastCell) {
    rows.add(new Row(cells, lastCell));
  }

  /** Returns one line for each row, without line ends. All rows must have the same length. */
  public List<String> lines() {
    int[] widths = new int[rows.get(0).cells().size()];
    for (Row row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], Columns.width(row.cells().get(i)));
      }
    }
    return rows.stream().map(row -> line(row, widths)).toList();
  }

  /** Returns the lines, each followed by a line feed. */
  public String text() {
    return String.join("\n", lines()) + "\n";
  }

  /**
   * Returns one line with the given column widths, and adds no row. This is for a table that is
   * printed row by row, before its later rows are known.
   */
  public String lineWithWidths(List<String> cells, int... widths) {
    return line(new Row(cells, room -> ""), widths);
  }

  private String line(Row row, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      String cell = row.cells().get(i);
      String padding = " ".repeat(Math.max(0, widths[i] - Columns.width(cell)));
      line.append(rightAligned.contains(i) ? padding + cell : cell + padding).append(GAP);
    }
    line.append(row.lastCell().apply(Columns.PER_LINE - Columns.width(line.toString())));
    return line.toString().stripTrailing();
  }
}
