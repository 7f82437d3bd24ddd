package dev.countout.cli.text;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;

/**
 * Watches one text for numbers such as {@code 499,999}. A comma may group thousands or separate two
 * numbers, and the text is read the second way unless {@link #join} has been called.
 */
public final class Thousands {
  private static final int GROUP = 3;

  /** Enough characters for all the later groups of a 64-bit number, and for what follows them. */
  private static final int LOOKAHEAD = 6 * (GROUP + 1) + 2;

  private final TextCursor cursor;
  private boolean joins;

  /** The first number that may have groups of thousands, or null if there has been none. */
  private Token firstGrouped;

  /** Whether a mark such as a comma has stood between two numbers where it cannot group digits. */
  private boolean marksSeparate;

  /** Whether the last token was followed by a mark and another digit. */
  private boolean inRun;

  Thousands(TextCursor cursor) {
    this.cursor = cursor;
  }

  /** Reads every later number with groups of thousands as one number. */
  public void join() {
    joins = true;
  }

  /**
   * Looks at what follows a token that has just been read from the given column. Returns the token,
   * together with its later groups if numbers are being joined.
   */
  String afterToken(String token, long column) {
    boolean beginsRun = !inRun;
    inRun = Characters.isGrouping(cursor.peek()) && endOfDigits(cursor.lookAhead(2), 1) == 2;
    if (!beginsRun || !inRun) {
      return token;
    }
    String groups = isFirstGroup(token) ? laterGroups() : "";
    if (groups.isEmpty()) {
      marksSeparate = true;
      return token;
    }
    if (firstGrouped == null) {
      firstGrouped = Token.ofWord(cursor, column, token + groups);
    }
    if (!joins) {
      return token;
    }
    inRun = false;
    groups.chars().forEach(c -> cursor.advance());
    return withMarksAs("", token + groups);
  }

  private static boolean isFirstGroup(String token) {
    String ascii = Characters.toAscii(token);
    int start = ascii.startsWith("+") || ascii.startsWith("-") ? 1 : 0;
    int digits = ascii.length() - start;
    return digits >= 1
        && digits <= GROUP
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
      if (endOfDigits(ahead, end + 1) != end + 1 + GROUP) {
        return "";
      }
      end += 1 + GROUP;
    }
    return ahead.substring(0, end);
  }

  /** Returns whether the text so far has a number that may have groups of thousands. */
  public boolean areInDoubt() {
    return firstGrouped != null;
  }

  /** Returns whether the text also uses such marks where they can only separate two numbers. */
  public boolean marksAlsoSeparate() {
    return marksSeparate;
  }

  /** Returns the error that quotes the first number in doubt, and shows both of its readings. */
  public Failure twoReadings() {
    String written = firstGrouped.text();
    return Failure.badInput(firstGrouped.place() + ": " + describe(written));
  }

  /** Returns words to add to an error that a number with groups of thousands may have caused. */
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
   * Throws an error if a text's first number is at the cursor and may have groups of thousands.
   * {@code alreadyRead} is the part of that number which is behind the cursor.
   */
  void checkFirstNumber(String alreadyRead) {
    String ahead = alreadyRead + cursor.lookAhead(2 * GROUP + 3);
    int first = ahead.startsWith("+") ? 1 : 0;
    int mark = endOfDigits(ahead, first);
    if (mark > first
        && mark - first <= GROUP
        && mark < ahead.length()
        && Characters.isGrouping(ahead.charAt(mark))
        && endOfDigits(ahead, mark + 1) == mark + 1 + GROUP) {
      throw cursor.error(describe(ahead.substring(0, mark + 1 + GROUP)));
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
}
