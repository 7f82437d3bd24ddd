package dev.countout.cli.text;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a file of names, and the limits on their number and length. */
final class NameLines {
  /** The most characters in a line, such as a row with many columns. */
  private static final int MAX_LINE_LENGTH = 1_000_000;

  /** The most characters in a line that begins with a bracket, and so may be a whole JSON list. */
  private static final int MAX_LIST_LENGTH = 50_000_000;

  /** The line with which Excel says what separates the cells, such as {@code sep=;}. */
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(?i)\"?sep=([^\"\r\n])\"?\\1*[\r\n]");

  private final Source source;
  private final TextCursor cursor;
  private final int maxNames;

  NameLines(Source source, int maxNames) {
    this.source = source;
    this.maxNames = maxNames;
    cursor = new TextCursor(source);
  }

  Source source() {
    return source;
  }

  /** Returns whether the next line says what separates the cells of a table. */
  boolean declaresSeparator() {
    return declaredSeparator().isPresent();
  }

  /** Returns the separator that the next line declares, if it is such a line. */
  Optional<Character> declaredSeparator() {
    Matcher line = SEPARATOR_LINE.matcher(cursor.lookAhead(200));
    return line.lookingAt() ? Optional.of(line.group(1).charAt(0)) : Optional.empty();
  }

  boolean hasNext() {
    return cursor.peek() != TextCursor.END;
  }

  /** Moves past blanks and blank lines, and returns whether anything follows them. */
  boolean skipBlanks() {
    return cursor.skipToContent(/* commentsToo= */ false);
  }

  /**
   * Reads the rest of the current line, and moves to the next line. An error calls it {@code what}.
   */
  String next(String what) {
    if (maxNames <= Source.MAX_PIPED_ENTRIES) {
      source.checkPipeLength(cursor.line(), "lines");
    }
    return cursor.readLine(what, cursor.peek() == '[' ? MAX_LIST_LENGTH : MAX_LINE_LENGTH);
  }

  /** Adds a name to a list. Throws an error if the name or the list is too long. */
  void add(String name, List<String> names) {
    if (name.length() > TextCursor.MAX_LENGTH) {
      throw error("found a name of over " + TextCursor.MAX_LENGTH + " characters");
    }
    if (names.size() == maxNames) {
      throw error("found over " + maxNames + " names; --no-limit lifts that limit");
    }
    names.add(name);
  }

  /** Returns an error at the place that reading has reached. */
  Failure error(String message) {
    return cursor.error(message);
  }
}
