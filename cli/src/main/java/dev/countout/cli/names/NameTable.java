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
  /**
   * The number of non-empty lines that are read to detect the layout. It is large enough for rows
   * that span several lines.
   */
  private static final int SAMPLE_LINES = 2000;

  /** The maximum number of lines in that sample, including the empty lines. */
  private static final int MAX_SAMPLE_LINES = 100_000;

  private static final int MAX_NOTES = 20;

  /**
   * Matches a name such as {@code Smith, John}: one comma with a space after it, and no quotation
   * marks around the name.
   */
  private static final Pattern SURNAME_FIRST = Pattern.compile("[^,\"][^,;\t]*+, [^,;\t]++");

  private final NameLines lines;
  private final Source source;
  private final TableLayout layout;
  private final List<Integer> columns;
  private final List<String> headingKeys;
  private final NonPupilRows nonPupils;
  private final List<String> names = new ArrayList<>();

  /**
   * Recent rows that look like footers, such as "Total". They are skipped if the table ends here,
   * and are treated as pupils if another pupil follows.
   */
  private final List<TableRow> possibleFooters = new ArrayList<>();

  private Optional<TableRow> firstPupil = Optional.empty();
  private long rowsSkipped;

  private NameTable(NameLines lines, TableLayout layout) {
    this.lines = lines;
    this.layout = layout;
    source = lines.source();
    columns = layout.nameColumns(source);
    headingKeys = layout.heading().map(TableRow::keys).orElse(List.of());
    nonPupils = new NonPupilRows(headingKeys, columns);
  }

  /** Returns the names. {@code wanted} holds the values of {@code --column}, if there are any. */
  static List<String> read(NameLines lines, List<String> wanted) {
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
          TableLayout.of(text, declared.map(List::of).orElse(List.of('\t', ';', ',')), wanted);
      if (layout.isSingleColumn() && declared.isEmpty() && areSurnamesFirst(sample)) {
        return wholeLines(sample, lines);
      }
      return new NameTable(lines, layout).readRows(new RemainingText(text, lines));
    } catch (UncheckedIOException badQuote) {
      throw new BadInput(
          lines.source().name()
              + " has a misplaced quotation mark: "
              + badQuote.getCause().getMessage());
    }
  }

  private static boolean areSurnamesFirst(List<String> lines) {
    return lines.stream().anyMatch(line -> !line.isBlank())
        && lines.stream().allMatch(line -> line.isBlank() || SURNAME_FIRST.matcher(line).matches());
  }

  private static List<String> wholeLines(List<String> sample, NameLines rest) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < sample.size() || rest.hasNext(); i++) {
      String line = i < sample.size() ? sample.get(i) : rest.next("a row");
      if (!line.isBlank()) {
        rest.add(Characters.trim(line, /* punctuationToo= */ false), names);
      }
    }
    rest.source()
        .note(
            "read each whole line as a name, since there is no heading; to use one column, give --column");
    return names;
  }

  private List<String> readRows(Reader text) {
    long headingLine = layout.heading().map(TableRow::line).orElse(0L);
    TableRow.parse(text, layout.separator())
        .forEach(
            row -> {
              if (row.line() < headingLine) {
                skip(
                    row, "which is above the heading on line " + headingLine + ": " + row.quoted());
              } else if (row.line() > headingLine) {
                readRow(row);
              }
            });
    possibleFooters.forEach(this::skipNonPupil);
    if (rowsSkipped > MAX_NOTES) {
      source.note("skipped " + Visible.count(rowsSkipped - MAX_NOTES, "more row"));
    }
    return names;
  }

  private void readRow(TableRow row) {
    if (layout.heading().isPresent()) {
      List<String> keys = row.keys();
      if (keys.equals(headingKeys)) {
        skip(row, "which repeats the heading");
        return;
      }
      checkFitsHeading(row, keys, layout.heading().get());
    } else if (layout.isSingleColumn()) {
      checkFillsOneColumn(row);
    }
    if (row.joined(columns).isEmpty()) {
      skip(row, "which has no name");
    } else if (firstPupil.isEmpty() && nonPupils.isPreamble(row)) {
      skipNonPupil(row);
    } else if (nonPupils.isFooter(row, firstPupil) && possibleFooters.size() < MAX_NOTES) {
      possibleFooters.add(row);
    } else {
      possibleFooters.forEach(this::addPupil);
      possibleFooters.clear();
      addPupil(row);
    }
  }

  private void checkFitsHeading(TableRow row, List<String> keys, TableRow heading) {
    if (layout.couldBeHeading(keys) && row.hasNameHeading()) {
      throw row.error(
          source,
          "could be the heading, but so could line " + heading.line() + "; remove one of them");
    }
    if (row.width() > heading.cells().size()) {
      throw row.error(
          source,
          "has more cells than the heading; put quotation marks around any cell that contains the separator");
    }
  }

  private void checkFillsOneColumn(TableRow row) {
    if (row.filledCells() > 1 || row.joined(columns).isEmpty()) {
      throw row.error(
          source,
          "has several columns, and none has the heading Name; add that heading, or choose a column with --column");
    }
  }

  private void addPupil(TableRow row) {
    firstPupil = firstPupil.or(() -> Optional.of(row));
    lines.add(row.joined(columns), names);
  }

  private void skipNonPupil(TableRow row) {
    skip(row, "which is not a person: " + row.quoted());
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
