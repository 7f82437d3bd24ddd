package dev.countout.queries.text;

import dev.countout.queries.io.Visible;

/**
 * Classifies the characters that appear in and around numbers when people type, paste or export
 * them.
 */
public final class Characters {
  private static final String PUNCTUATION = ",;\"'`()[]{}<>";
  private static final String WIDE_PUNCTUATION = "‘’“”«»、⟨⟩〈〉";
  private static final String ZERO_WIDTH = "\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
  private static final String GROUPING = ",'’，\u00A0\u2007\u202F";

  /** The difference between the code of a full-width character and the code of its ASCII form. */
  private static final int FULL_WIDTH = 0xFEE0;

  private Characters() {}

  /** Returns whether a character is whitespace: any kind of space, or a line end. */
  static boolean isBlank(int c) {
    return c < 0x80
        ? c == ' ' || (c >= '\t' && c <= '\r')
        : Character.isSpaceChar(c) || ZERO_WIDTH.indexOf(c) >= 0;
  }

  /** Returns whether a character may separate two numbers: whitespace or punctuation. */
  static boolean isSeparator(int c) {
    if (c < 0x80 && Character.isLetterOrDigit(c)) {
      return false; // Fast path for the usual case.
    }
    return isBlank(c) || PUNCTUATION.indexOf(toAscii(c)) >= 0 || WIDE_PUNCTUATION.indexOf(c) >= 0;
  }

  /** Returns whether a character is used as a thousands separator, like the comma in 1,000. */
  static boolean isGrouping(int c) {
    return GROUPING.indexOf(c) >= 0;
  }

  /** Returns whether a text begins with a letter, ignoring any separators before it. */
  public static boolean beginsWithLetter(String text) {
    String trimmed = trim(text, /* punctuationToo= */ true);
    return !trimmed.isEmpty() && Character.isLetter(trimmed.codePointAt(0));
  }

  static boolean isDigit(int c) {
    int ascii = toAscii(c);
    return ascii >= '0' && ascii <= '9';
  }

  /**
   * Converts a full-width character or a Unicode minus sign to ASCII. Other characters are returned
   * unchanged.
   */
  static int toAscii(int c) {
    if (c == '−' || c == '–') {
      return '-';
    }
    return c > FULL_WIDTH + ' ' && c <= FULL_WIDTH + '~' ? c - FULL_WIDTH : c;
  }

  static String toAscii(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) toAscii(chars[i]);
    }
    return new String(chars);
  }

  /**
   * Removes whitespace from both ends of a text, and also punctuation if {@code punctuationToo} is
   * true.
   */
  public static String trim(String text, boolean punctuationToo) {
    int start = 0;
    int end = text.length();
    while (start < end && isTrimmed(text.charAt(start), punctuationToo)) {
      start++;
    }
    while (start < end && isTrimmed(text.charAt(end - 1), punctuationToo)) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isTrimmed(char c, boolean punctuationToo) {
    return punctuationToo ? isSeparator(c) : isBlank(c);
  }

  /** Describes a character for an error message, as in "a tab". */
  static String name(int c) {
    return switch (c) {
      case TextCursor.END -> "the end of the input";
      case ' ' -> "a space";
      case '\t' -> "a tab";
      case '\n' -> "a line feed";
      case '\r' -> "a carriage return";
      default -> Visible.quoted(Character.toString(c));
    };
  }
}
