package dev.countout.queries.text;

import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import java.util.List;
import java.util.Locale;

/**
 * Reads a text in which each line has a keyword followed by numbers. Blank lines, and comment lines
 * that begin with #, are skipped.
 */
public final class KeywordLines {
  private final Source source;
  private final TextCursor cursor;
  private final Tokenizer tokens;
  private final String[] keywords;

  /**
   * Creates a reader for lines that begin with one of these keywords. The keywords must be in lower
   * case here, but the text may have them in any letter case.
   */
  public KeywordLines(Source source, String... keywords) {
    this.source = source;
    this.keywords = keywords;
    cursor = new TextCursor(source);
    tokens = Tokenizer.ofLines(cursor);
  }

  public boolean hasNext() {
    return cursor.skipToContent(/* commentsToo= */ true);
  }

  /** Moves to the next line and returns its keyword. Throws an error if there is no next line. */
  public String next() {
    if (!hasNext()) {
      throw cursor.error("found the end of the input, expected " + choices());
    }
    for (String keyword : keywords) {
      if (cursor.skipBefore(keyword, ' ')) {
        return keyword;
      }
    }
    Token word = tokens.next();
    int found = List.of(keywords).indexOf(word.text().toLowerCase(Locale.ROOT));
    if (found < 0) {
      throw word.unexpected(choices());
    }
    return keywords[found];
  }

  private String choices() {
    return Visible.anyOf(List.of(keywords));
  }

  /** Returns the numbers of the current line. */
  public Numbers numbers() {
    return tokens;
  }

  /**
   * Reads the first number of a line, as {@link Numbers#advance} does. Throws an error for a number
   * such as 2,500, which could be one number or two.
   */
  public long firstNumber() {
    long number = tokens.advance();
    if (number > 0 && Characters.isGrouping(cursor.peek())) {
      cursor.thousands().checkFirstNumber(Long.toString(number));
    }
    return number;
  }

  /** Returns the file name and number of the current line, for an error message. */
  public String place() {
    return source.place(cursor.line());
  }
}
