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
   * Reads the names. Throws an error if there are none, or more than {@code maxNames}. Skipped rows
   * are reported as notes.
   */
  public static List<String> read(Source source, TableOptions options, int maxNames) {
    String file = source.name().toLowerCase(Locale.ROOT);
    try {
      NameLines lines = new NameLines(source, maxNames);
      boolean looksLikeTable =
          file.endsWith(".csv") || file.endsWith(".tsv") || lines.declaredSeparator().isPresent();
      List<String> names =
          !options.columns().isEmpty() || (looksLikeTable && !lines.beginsWithBracket())
              ? NameTable.read(lines, options)
              : PlainNames.read(lines, /* mustBeInBrackets= */ looksLikeTable);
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
