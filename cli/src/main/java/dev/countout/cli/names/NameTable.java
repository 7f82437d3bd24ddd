package dev.countout.cli.names;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Characters;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the names in a table. Rows are read one at a time, and only their names are kept. */
final class NameTable {
  /** The layout is found from this many lines that are not empty. A row may span several lines. */
  private static final int SAMPLE_LINES = 2000;

  /** The maximum number of lines in that sample, including the empty lines. */
  private static final int MAX_SAMPLE_LINES = 100_000;

  private static final int MAX_NOTES = 20;

  /** Matches a name such as {@code Smith, John}: one comma, a space after it, and no quotes. */
  private static final Pattern SURNAME_FIRST = Pattern.compile("[^,\"][^,;\t]*+, [^,;\t]++");

  private final NameLines lines;
  private final Source source;
  private final TableLayout layout;
  private final TableOptions options;
  private final boolean headingWasGiven;
  private final List<Integer> columns;
  private final List<String> names = new ArrayList<>();

  /** Whether any name has a letter. Until one has, names such as 101 are kept. */
  private boolean namesHaveLetters;

  private long rowsSkipped;

  private NameTable(NameLines lines, TableLayout layout, TableOptions options) {
    this.lines = lines;
    this.layout = layout;
    this.options = options;
    headingWasGiven = !options.headingKeys().isEmpty();
    source = lines.source();
    columns = layout.nameColumns(source);
  }

  static List<String> read(NameLines lines, TableOptions options) {
    Optional<Character> declared = lines.declaredSeparator();
    List<String> sample = new ArrayList<>();
    for (int filled = 0;
        filled < SAMPLE_LINES && sample.size() < MAX_SAMPLE_LINES && lines.hasNext(); ) {
      String line = lines.next("a row");
      sample.add(sample.isEmpty() && declared.isPresent() ? "" : line);
      filled += Characters.trim(line, /* punctuationToo= */ true).isEmpty() ? 0 : 1;
    }
    String text = String.join("\n", sample) + "\n";
    try {
      TableLayout layout =
          TableLayout.of(text, declared.map(List::of).orElse(List.of('\t', ';', ',')), options);
      if (declared.isEmpty() && commasAreInNames(sample, layout, options)) {
        lines.source().note("read each whole line as a name");
        layout = new TableLayout(text, '\t', options);
      }
      return new NameTable(lines, layout, options).readRows(new RemainingText(text, lines));
    } catch (UncheckedIOException badQuote) {
      throw new BadInput(
          lines.source().name()
              + " has a misplaced quotation mark: "
              + badQuote.getCause().getMessage());
    }
  }

  /** Returns whether the table is one column of names such as {@code Smith, John}. */
  private static boolean commasAreInNames(
      List<String> sample, TableLayout layout, TableOptions options) {
    boolean mayBeOneColumn =
        layout.heading.map(row -> row.cells().size() == 1).orElse(options.columns().isEmpty());
    // Below a heading of one cell, a line with no comma is plainly a name too.
    List<String> doubtful =
        sample.stream()
            .filter(line -> layout.heading.isPresent() ? line.contains(",") : !line.isBlank())
            .toList();
    return mayBeOneColumn
        && !doubtful.isEmpty()
        && doubtful.stream().allMatch(SURNAME_FIRST.asMatchPredicate());
  }

  private List<String> readRows(Reader text) {
    long headingLine = layout.heading.map(TableRow::line).orElse(0L);
    Optional<List<String>> headingKeys = layout.heading.map(TableRow::keys);
    TableRow.parse(text, layout.separator)
        .filter(row -> row.line() != headingLine)
        .forEach(
            row -> {
              if (row.line() < headingLine) {
                skip(
                    row, "which is above the heading on line " + headingLine + ": " + row.quoted());
              } else if (headingKeys.isPresent() && headingKeys.get().equals(row.keys())) {
                skip(row, "which repeats the heading");
              } else {
                checkCells(row);
                readName(row);
              }
            });
    if (rowsSkipped > MAX_NOTES) {
      source.note("skipped " + Visible.count(rowsSkipped - MAX_NOTES, "more row"));
    }
    return names;
  }

  private void checkCells(TableRow row) {
    if (layout.heading.isEmpty()) {
      if (options.columns().isEmpty() && row.hasTextBeside(columns.get(0))) {
        throw row.error(
            source,
            "has several columns, and the table has no heading; choose one by its position, as in --column 2");
      }
    } else if (row.width() > layout.heading.get().width()) {
      throw row.error(
          source,
          "has more cells than the heading; give each column a heading, and put quotation marks around any cell that contains the separator");
    } else if (!headingWasGiven && row.cells().stream().anyMatch(NameWords::isBestHeading)) {
      throw row.error(
          source,
          "could be the heading, but so could line "
              + layout.heading.get().line()
              + "; remove one of them");
    }
  }

  private void readName(TableRow row) {
    String name = row.joined(columns);
    boolean hasLetter = name.codePoints().anyMatch(Character::isLetter);
    if (name.isEmpty()) {
      skip(row, "which has no name");
    } else if (NameWords.isLabel(name) || (namesHaveLetters && !hasLetter)) {
      skip(row, "which is not a person: " + row.quoted());
    } else {
      if (hasLetter && !namesHaveLetters && !names.isEmpty()) {
        source.note(
            "skipped "
                + Visible.count(names.size(), "row")
                + " above line "
                + row.line()
                + " with no letter in the name, beginning with "
                + Visible.quoted(names.get(0)));
        names.clear();
      }
      namesHaveLetters = hasLetter;
      lines.add(name, names);
    }
  }

  private void skip(TableRow row, String reason) {
    if (++rowsSkipped <= MAX_NOTES) {
      source.note("skipped line " + row.line() + ", " + reason);
    }
  }

  /** The whole table as a reader: the sample that has been read already, and then the rest. */
  private static final class RemainingText extends Reader {
    private final NameLines lines;
    private CharBuffer unread;

    RemainingText(String sample, NameLines lines) {
      this.lines = lines;
      unread = CharBuffer.wrap(sample);
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
      if (!unread.hasRemaining()) {
        if (!lines.hasNext()) {
          return -1;
        }
        unread = CharBuffer.wrap(lines.next("a row") + "\n");
      }
      int count = Math.min(length, unread.remaining());
      unread.get(buffer, offset, count);
      return count;
    }

    @Override
    public void close() {}
  }
}
