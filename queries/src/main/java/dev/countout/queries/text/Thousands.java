package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;

/**
 * Detects ambiguous numbers such as {@code 499,999} in one text. The comma may be a thousands
 * separator, or it may separate two numbers. The text is read as two numbers unless {@link #join}
 * has been called.
 *
 * <p>In this class, a <i>mark</i> is any character that can be a thousands separator, such as a
 * comma or an apostrophe. A <i>group</i> is the digits before, between or after marks.
 */
public final class Thousands {
  private static final int GROUP_LENGTH = 3;

  /**
   * The number of characters to look ahead. It covers all groups after the first in a 64-bit
   * number, and the two characters after them.
   */
  private static final int LOOKAHEAD = 6 * (GROUP_LENGTH + 1) + 2;

  private final TextCursor cursor;
  private boolean joins;

  /** The first number that may contain thousands separators, or null if there has been none. */
  private Token firstGrouped;

  /** Whether a mark has been seen where it can only separate two numbers, as in {@code 5,3}. */
  private boolean marksSeparate;

  /** Whether some number that may contain thousands separators shares its line with other text. */
  private boolean sharesLine;

  /** Whether the last token was followed by a mark and another digit. */
  private boolean digitsContinue;

  Thousands(TextCursor cursor) {
    this.cursor = cursor;
  }

  /**
   * Treats marks as thousands separators from now on, so that {@code 499,999} is read as one
   * number.
   */
  public void join() {
    joins = true;
  }

  /**
   * Checks whether a token that has just been read is the first group of a longer number. {@code
   * column} is where the token began. Returns the token unchanged, unless {@link #join} has been
   * called. In that case it also reads the remaining groups, and returns the whole number without
   * its marks.
   */
  String afterToken(String token, long column) {
    boolean startsNumber = !digitsContinue;
    digitsContinue =
        Characters.isGrouping(cursor.peek()) && endOfDigits(cursor.lookAhead(2), 1) == 2;
    if (!startsNumber || !digitsContinue) {
      return token;
    }
    String groups = isFirstGroup(token) ? laterGroups() : "";
    if (groups.isEmpty()) {
      marksSeparate = true;
      return token;
    }
    String after = cursor.lookAhead(2 * LOOKAHEAD).substring(groups.length());
    sharesLine |= column > 1 || !after.lines().findFirst().orElse("").isBlank();
    if (firstGrouped == null) {
      firstGrouped = Token.ofWord(cursor, column, token + groups);
    }
    if (!joins) {
      return token;
    }
    digitsContinue = false;
    // A spreadsheet may also write a fraction of zeros, as in 499,999.00.
    int fraction = after.startsWith(".") ? endOfDigits(after, 1) : 0;
    for (int i = 0; i < groups.length() + fraction; i++) {
      cursor.advance();
    }
    return withMarksAs("", token + groups);
  }

  private static boolean isFirstGroup(String token) {
    String ascii = Characters.toAscii(token);
    int start = ascii.startsWith("+") || ascii.startsWith("-") ? 1 : 0;
    int digits = ascii.length() - start;
    return digits >= 1
        && digits <= GROUP_LENGTH
        && ascii.charAt(start) != '0'
        && endOfDigits(ascii, start) == ascii.length();
  }

  /** Returns the groups at the cursor, or an empty string unless each has exactly three digits. */
  private String laterGroups() {
    String ahead = cursor.lookAhead(LOOKAHEAD);
    int end = 0;
    while (end < ahead.length()
        && Characters.isGrouping(ahead.charAt(end))
        && endOfDigits(ahead, end + 1) > end + 1) {
      if (endOfDigits(ahead, end + 1) != end + 1 + GROUP_LENGTH) {
        return "";
      }
      end += 1 + GROUP_LENGTH;
    }
    return ahead.substring(0, end);
  }

  /** Returns whether the text so far has a number that may contain thousands separators. */
  public boolean areInDoubt() {
    return firstGrouped != null;
  }

  /**
   * Returns whether the text also has a mark that can only separate two numbers, as in {@code 5,3}.
   */
  public boolean marksAlsoSeparate() {
    return marksSeparate;
  }

  /** Returns an error that quotes the first ambiguous number, and shows both ways to read it. */
  public BadInput twoReadings() {
    String written = firstGrouped.text();
    return new BadInput(firstGrouped.place() + ": " + describe(written));
  }

  /**
   * Returns a hint to add to an error message if an ambiguous number may have caused the error.
   * Otherwise returns an empty string.
   */
  String hint() {
    if (firstGrouped == null || marksSeparate) {
      return "";
    }
    String written = firstGrouped.text();
    return "; %s on line %s was read as %s, so write %s if it is one number"
        .formatted(
            Visible.quoted(written),
            firstGrouped.line(),
            withMarksAs(" and ", written),
            withMarksAs("", written));
  }

  /**
   * Throws an error if the number at the cursor may contain a thousands separator. It is called for
   * the first number of a text or of a query line. {@code alreadyRead} is the part of the number
   * that the cursor has already passed.
   */
  void checkFirstNumber(String alreadyRead) {
    String ahead = alreadyRead + cursor.lookAhead(2 * GROUP_LENGTH + 3);
    int first = ahead.startsWith("+") ? 1 : 0;
    int mark = endOfDigits(ahead, first);
    if (mark > first
        && mark - first <= GROUP_LENGTH
        && mark < ahead.length()
        && Characters.isGrouping(ahead.charAt(mark))
        && endOfDigits(ahead, mark + 1) == mark + 1 + GROUP_LENGTH) {
      throw cursor.error(describe(ahead.substring(0, mark + 1 + GROUP_LENGTH)));
    }
  }

  /**
   * Throws an error if two tokens with one space between them look like one number, as in {@code
   * 100 000}. Only a second group that starts with 0 counts, since {@code 100 250} is a usual pair.
   */
  static void rejectSpace(String before, Token after) {
    String first = Characters.toAscii(before);
    String second = Characters.toAscii(after.text());
    int start = first.startsWith("+") || first.startsWith("-") ? 1 : 0;
    int digits = first.length() - start;
    if (second.length() == GROUP_LENGTH
        && second.charAt(0) == '0'
        && endOfDigits(second, 0) == GROUP_LENGTH
        && digits >= 1
        && digits <= GROUP_LENGTH
        && endOfDigits(first, start) == first.length()) {
      throw new BadInput(
          after.place()
              + ": "
              + Token.twoReadings(
                  before + " " + after.text(),
                  first + second,
                  first + " and " + Integer.parseInt(second)));
    }
  }

  private static String describe(String written) {
    String unsigned = written.startsWith("+") ? written.substring(1) : written;
    return Token.twoReadings(written, withMarksAs("", unsigned), withMarksAs(" and ", unsigned));
  }

  private static String withMarksAs(String replacement, String written) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < written.length(); i++) {
      char c = written.charAt(i);
      text.append(Characters.isGrouping(c) ? replacement : String.valueOf(c));
    }
    return text.toString();
  }

  private static int endOfDigits(String text, int start) {
    int end = start;
    while (end < text.length() && Characters.isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Returns whether each number that may contain thousands separators is alone on its line. */
  public boolean areAloneOnTheirLines() {
    return !sharesLine;
  }
}
