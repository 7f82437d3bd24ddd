package dev.countout.cli.text;

import dev.countout.cli.shell.Visible;

/** What may stand in and around numbers, as people type, paste and export them. */
final class Characters {
  private static final String PUNCTUATION = ",;\"'`()[]{}<>";
  private static final String WIDE_PUNCTUATION = "‘’“”«»、⟨⟩〈〉";
  private static final String ZERO_WIDTH = "\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
  private static final String GROUPING = ",'’，\u00A0\u2007\u202F";

  /** The distance from an ASCII character to its full-width form. */
  private static final int FULL_WIDTH = 0xFEE0;

  private Characters() {}

  /** Returns whether a character is any kind of space or a line end. */
  static boolean isBlank(int c) {
    return c < 0x80
        ? c == ' ' || (c >= '\t' && c <= '\r')
        : Character.isSpaceChar(c) || ZERO_WIDTH.indexOf(c) >= 0;
  }

  /** Returns whether a character may stand between numbers. */
  static boolean isSeparator(int c) {
    if (c < 0x80 && Character.isLetterOrDigit(c)) {
      return false; // The usual case, answered without the searches below.
    }
    return isBlank(c) || PUNCTUATION.indexOf(toAscii(c)) >= 0 || WIDE_PUNCTUATION.indexOf(c) >= 0;
  }

  /** Returns whether some people put this character between thousands. */
  static boolean isGrouping(int c) {
    return GROUPING.indexOf(c) >= 0;
  }

  /** Returns whether the first character that is no separator is a letter. */
  static boolean beginsWithLetter(String text) {
    String trimmed = trim(text, /* punctuationToo= */ true);
    return !trimmed.isEmpty() && Character.isLetter(trimmed.codePointAt(0));
  }

  static boolean isDigit(int c) {
    int ascii = toAscii(c);
    return ascii >= '0' && ascii <= '9';
  }

  /** Returns the ASCII form of a full-width character or a minus sign, and any other as it is. */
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

  /** Returns a text without the blanks at its ends, or without any separators there. */
  static String trim(String text, boolean punctuationToo) {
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

  /** Returns what a message calls a character. */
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
