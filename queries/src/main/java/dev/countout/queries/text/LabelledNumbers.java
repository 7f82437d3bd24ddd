package dev.countout.queries.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads numbers that have labels, such as {@code n = 9, k = 4}. Some practice sites show their
 * sample inputs in this way.
 */
final class LabelledNumbers {
  private static final int MAX_LENGTH = 1000;

  /** A word such as {@code Input:} in front of the first label. */
  private static final Pattern INTRODUCTION = Pattern.compile("(?U)\\p{L}+:\\s*(?=\\p{L})");

  /** One label and its value, with the punctuation after them. */
  private static final Pattern PAIR =
      Pattern.compile("(?U)(\\w+)[\"']?\\s*[=:]\\s*[\"']?([^\\s,;\"'}\\x1A]+)[\\s,;\"'}\\x1A]*");

  private LabelledNumbers() {}

  /**
   * If the rest of the text gives each label one value, moves past it and returns the values in the
   * order of {@code labels}. Otherwise returns no tokens and does not move.
   */
  static Token[] read(TextCursor cursor, List<String> labels) {
    String rest = Characters.toAscii(cursor.lookAhead(MAX_LENGTH));
    Matcher introduction = INTRODUCTION.matcher(rest);
    Matcher pair = PAIR.matcher(rest);
    String[] values = new String[labels.size()];
    int end = introduction.lookingAt() ? introduction.end() : 0;
    for (int found = 0; found < values.length; found++) {
      int index = pair.region(end, rest.length()).lookingAt() ? indexOf(pair.group(1), labels) : -1;
      if (index < 0 || values[index] != null) {
        return new Token[0];
      }
      values[index] = pair.group(2);
      end = pair.end();
    }
    if (end < rest.length() || rest.length() == MAX_LENGTH) {
      return new Token[0];
    }
    String place = cursor.place(cursor.line(), cursor.column());
    while (cursor.peek() != TextCursor.END) {
      cursor.advance();
    }
    return Stream.of(values).map(value -> Token.ofArgument(place, value)).toArray(Token[]::new);
  }

  /**
   * Returns the index of a label, ignoring letter case, or -1 if it is not found. An exact match is
   * preferred, since n and N may both be labels.
   */
  private static int indexOf(String written, List<String> labels) {
    return labels.contains(written)
        ? labels.indexOf(written)
        : IntStream.range(0, labels.size())
            .filter(i -> labels.get(i).equalsIgnoreCase(written))
            .findFirst()
            .orElse(-1);
  }
}
