package dev.countout.cli.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Aligned columns, of which the first is right-aligned and the last gets the room left over. */
final class Table {
  private static final String GUTTER = "  ";

  private record Row(List<String> cells, IntFunction<String> last) {}

  private final List<Row> rows = new ArrayList<>();

  /** Adds a row. Its last cell is made once the number of columns that it may take is known. */
  void add(List<String> cells, IntFunction<String> last) {
    rows.add(new Row(cells, last));
  }

  String render() {
    int[] widths = new int[rows.get(0).cells().size()];
    for (Row row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], Columns.width(row.cells().get(i)));
      }
    }
    StringBuilder text = new StringBuilder();
    for (Row row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(Columns.padded(row.cells().get(i), widths[i], i == 0)).append(GUTTER);
      }
      line.append(row.last().apply(Columns.PER_LINE - Columns.width(line.toString())));
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
