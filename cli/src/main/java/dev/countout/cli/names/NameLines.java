package dev.countout.cli.names;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.text.TextCursor;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines of a file of names, and enforces the limits on their number and length. */
final class NameLines {
  /** The maximum length of an ordinary line. It allows for a table row with many columns. */
  private static final int MAX_LINE_LENGTH = 1_000_000;

  /**
   * The maximum length of a line that begins with a bracket. Such a line may be a whole JSON list.
   */
  private static final int MAX_LIST_LENGTH = 50_000_000;

  /**
   * Matches Excel's optional first line that declares the cell separator, such as {@code sep=;}.
   */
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

  /** Returns the cell separator that the next line declares, or nothing if it declares none. */
  Optional<Character> declaredSeparator() {
    Matcher line = SEPARATOR_LINE.matcher(cursor.lookAhead(200));
    return line.lookingAt() ? Optional.of(line.group(1).charAt(0)) : Optional.empty();
  }

  boolean beginsWithBracket() {
    return cursor.lookAhead(200).matches("(?s)\\s*+[\\[{].*");
  }

  boolean hasNext() {
    return cursor.peek() != TextCursor.END;
  }

  /** Skips whitespace and blank lines, and returns whether any text follows them. */
  boolean skipBlanks() {
    return cursor.skipToContent(/* commentsToo= */ false);
  }

  /**
   * Returns the rest of the current line, and moves to the next line. {@code what} describes the
   * line in the error for a line that is too long.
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
      throw error("found over " + maxNames + " names; add --no-limit to allow more");
    }
    names.add(name);
  }

  /** Returns an error at the current line and column. */
  BadInput error(String message) {
    return cursor.error(message);
  }
}
