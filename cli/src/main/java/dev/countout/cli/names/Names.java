package dev.countout.cli.names;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Reads a list of names: a table, one name on each line, or a list with commas. */
public final class Names {
  private static final List<String> WORKBOOKS =
      List.of(".xlsx", ".xlsm", ".xls", ".ods", ".numbers");

  private Names() {}

  /**
   * Reads the names. Throws an error if there are none, or more than {@code maxNames}. {@code
   * columns} holds the values of {@code --column}, if there are any. Skipped rows are reported as
   * notes.
   */
  public static List<String> read(Source source, List<String> columns, int maxNames) {
    String file = source.name().toLowerCase(Locale.ROOT);
    try {
      NameLines lines = new NameLines(source, maxNames);
      boolean isTable =
          file.endsWith(".csv")
              || file.endsWith(".tsv")
              || !columns.isEmpty()
              || lines.declaredSeparator().isPresent();
      List<String> names = isTable ? NameTable.read(lines, columns) : PlainNames.read(lines);
      if (names.isEmpty()) {
        throw lines.error("found the end of the input, expected a name");
      }
      return Collections.unmodifiableList(names);
    } catch (BadInput failure) {
      throw WORKBOOKS.stream().anyMatch(file::endsWith)
          ? new BadInput(
              source.name()
                  + " is a spreadsheet file, which Countout cannot read; save it as CSV UTF-8")
          : failure;
    }
  }
}
