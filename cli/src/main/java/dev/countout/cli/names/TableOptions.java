package dev.countout.cli.names;

import dev.countout.queries.io.BadInput;
import java.util.List;

/**
 * What the user has said about a table of names.
 *
 * @param columns the values of {@code --column}, each of which is a heading or a position
 * @param noHeading whether {@code --no-heading} was given
 */
public record TableOptions(List<String> columns, boolean noHeading) {
  public static final TableOptions NONE = new TableOptions(List.of(), false);

  public TableOptions {
    if (noHeading && !columns.stream().allMatch(TableOptions::isPosition)) {
      throw new BadInput("with --no-heading, --column needs a position, such as 2");
    }
  }

  static boolean isPosition(String column) {
    return column.matches("\\d+");
  }

  /** Returns the {@link TableRow#key} of each column that is given by its heading. */
  List<String> headingKeys() {
    return columns.stream().filter(column -> !isPosition(column)).map(TableRow::key).toList();
  }
}
