package dev.countout.cli.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads N and K by their labels, as practice sites print them: {@code n = 9, k = 4}. */
final class Labelled {
  private static final int MAX_LENGTH = 300;
  private static final String ONE = "([nk])[\"']?\\s*[=:]\\s*[\"']?([^\\s,;\"'}]+)";
  private static final Pattern BOTH =
      Pattern.compile("(?iU)(?:\\p{L}+:\\s*)?" + ONE + "[\\s,;\"']+" + ONE + "[\\s,;\"'}]*");

  private Labelled() {}

  /**
   * If the rest of a text is the two, moves past it and returns N and K. Otherwise returns none.
   */
  static Token[] read(TextCursor cursor) {
    String rest = Characters.toAscii(cursor.lookAhead(MAX_LENGTH));
    Matcher both = BOTH.matcher(rest);
    if (rest.length() == MAX_LENGTH
        || !both.matches()
        || both.group(1).equalsIgnoreCase(both.group(3))) {
      return new Token[0];
    }
    String place = cursor.place(cursor.line(), cursor.column());
    while (cursor.peek() != TextCursor.END) {
      cursor.advance();
    }
    Token first = Token.ofArgument(place, both.group(2));
    Token second = Token.ofArgument(place, both.group(4));
    return both.group(1).equalsIgnoreCase("n")
        ? new Token[] {first, second}
        : new Token[] {second, first};
  }
}
