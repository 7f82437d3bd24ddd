package dev.countout.problems;

import dev.countout.queries.io.BadInput;
import java.util.ArrayList;
import java.util.List;

/** Splits the values of a problem file into lines, words and placeholders. */
final class TextParts {
  private TextParts() {}

  /** Returns a sample or a trap as text, with a line feed for each " / " and one at the end. */
  static String example(String value) {
    return withLineBreaks(value, /* hasPlaceholders= */ false) + "\n";
  }

  /** Returns a layout with a line feed for each " / " that is not inside braces. */
  static String layout(String value) {
    return withLineBreaks(value, /* hasPlaceholders= */ true);
  }

  private static String withLineBreaks(String value, boolean hasPlaceholders) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < value.length(); ) {
      int end = hasPlaceholders ? endOfUnit(value, at) : at + 1;
      boolean isSpaceBesideBreak =
          value.charAt(at) == ' ' && (isBreak(value, at - 1) || isBreak(value, at + 1));
      if (isBreak(value, at)) {
        text.append('\n');
      } else if (!isSpaceBesideBreak) {
        text.append(value, at, end);
      }
      at = end;
    }
    return text.toString();
  }

  private static boolean isBreak(String value, int at) {
    return at >= 0
        && at < value.length()
        && value.charAt(at) == '/'
        && (at == 0 || value.charAt(at - 1) == ' ')
        && (at + 1 == value.length() || value.charAt(at + 1) == ' ');
  }

  /** Returns the end of the placeholder, doubled brace or single character at an index. */
  private static int endOfUnit(String text, int at) {
    if (text.startsWith("{{", at) || text.startsWith("}}", at)) {
      return at + 2;
    }
    return text.charAt(at) == '{' ? Math.max(at, text.indexOf('}', at)) + 1 : at + 1;
  }

  /** Splits a text at whitespace that is not inside braces. */
  static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); ) {
      if (at == text.length() || Character.isWhitespace(text.charAt(at))) {
        if (at > start) {
          words.add(text.substring(start, at));
        }
        start = ++at;
      } else {
        at = endOfUnit(text, at);
      }
    }
    return words;
  }

  /**
   * Splits a text at its placeholders. The even positions of the result hold plain text, which may
   * be empty, and the odd positions hold what was between braces.
   */
  static List<String> aroundPlaceholders(String text) {
    List<String> parts = new ArrayList<>();
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < text.length(); at = endOfUnit(text, at)) {
      char c = text.charAt(at);
      int end = endOfUnit(text, at);
      if ((c != '{' && c != '}') || (end == at + 2 && text.charAt(at + 1) == c)) {
        plain.append(c);
      } else if (end == at + 1) {
        throw new BadInput(
            "a " + c + " has no matching brace; to print a brace, write it twice: " + c + c);
      } else {
        parts.add(plain.toString());
        parts.add(text.substring(at + 1, end - 1).strip());
        plain.setLength(0);
      }
    }
    parts.add(plain.toString());
    return parts;
  }
}
