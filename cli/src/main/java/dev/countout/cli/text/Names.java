package dev.countout.cli.text;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a list of names: a table, a name a line, or a list on one line. */
public final class Names {

  private static final List<String> WORKBOOKS =
      List.of(".xlsx", ".xlsm", ".xls", ".ods", ".numbers");

  private Names() {}

  /**
   * Returns from one to {@code most} names. In a table they are those under the headings {@code
   * columns}, if any are given. {@code notes} is told of lines that are left out.
   */
  public static List<String> read(Source source, List<String> columns, int most) {
    String file = source.name().toLowerCase(Locale.ROOT);
    boolean table = file.endsWith(".csv") || file.endsWith(".tsv") || !columns.isEmpty();
    TextCursor cursor;
    List<String> lines;
    try {
      cursor = new TextCursor(source);
      lines = lines(cursor, table, most);
    } catch (Failure noText) {
      boolean workbook = WORKBOOKS.stream().anyMatch(file::endsWith);
      throw workbook
          ? Failure.refusal(source.name() + " is a workbook; save it as CSV UTF-8")
          : noText;
    }
    List<String> names =
        table
            ? NameTable.read(source, String.join("\n", lines), columns).names()
            : listed(source, lines);
    if (names.isEmpty()) {
      throw cursor.refusal("found the end of the input, expected a name");
    }
    return Collections.unmodifiableList(names);
  }

  /** Returns a table's lines as they are, and any other's without blank lines and outer blanks. */
  private static List<String> lines(TextCursor cursor, boolean table, int most) {
    List<String> lines = new ArrayList<>();
    while (table
        ? cursor.peek() != TextCursor.END
        : cursor.skipToContent(/* commentsToo= */ false)) {
      if (lines.size() == most) {
        throw cursor.refusal("found over " + most + " names; --no-limit lifts that limit");
      }
      String line = cursor.restOfLine(table ? "a row" : "a name");
      lines.add(table ? line : Characters.trim(line, /* punctuationToo= */ false));
      if (cursor.peek() == '\n') {
        cursor.advance();
      }
    }
    return lines;
  }

  private static List<String> listed(Source source, List<String> lines) {
    if (lines.isEmpty()) {
      return lines;
    }
    String first = lines.get(0);
    List<String> rest = lines.subList(1, lines.size());
    if (first.startsWith("[") && lines.get(rest.size()).endsWith("]")) {
      Optional<List<String>> array = JsonNames.parse(String.join("\n", lines));
      if (array.isPresent()) {
        return array.get();
      }
    }
    if (rest.isEmpty()) {
      return first.contains(",") ? NameTable.split(source, first) : lines;
    }
    if (first.equals(Integer.toString(rest.size())) && !rest.stream().allMatch(Token::isNumber)) {
      source.note("took the first line, " + first + ", for the number of names");
      return rest;
    }
    if (NameTable.headsNames(Stream.of(first.split("[\t;,]")).map(NameTable::key).toList())) {
      source.note("took the first line for a name; if it is a heading, give it to --column");
    }
    return lines;
  }

  /** Returns the form in which names are compared, however their accents were typed. */
  public static String normal(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC);
  }

  /** Apart, so that Gson is loaded only for a list that may be JSON. */
  private static final class JsonNames {
    static Optional<List<String>> parse(String text) {
      try {
        String[] names = new Gson().fromJson(text, String[].class);
        return Optional.of(
            Stream.of(names).filter(name -> name != null && !name.isBlank()).toList());
      } catch (JsonParseException noArray) {
        return Optional.empty();
      }
    }
  }
}
