package dev.countout.cli.text;

import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import java.util.List;
import java.util.Locale;

/** A text whose lines are a keyword and then numbers. Blank lines and # lines are skipped. */
public final class KeywordLines {
  private final Source source;
  private final TextCursor cursor;
  private final Tokenizer tokens;
  private final String[] keywords;

  /** Reads lines that begin with one of these lower-case words, in any case. */
  public KeywordLines(Source source, String... keywords) {
    this.source = source;
    this.keywords = keywords;
    cursor = new TextCursor(source);
    tokens = Tokenizer.ofLines(cursor);
  }

  public boolean hasNext() {
    return cursor.skipToContent(/* commentsToo= */ true);
  }

  /** Moves to the next line, which must be there, and returns its keyword. */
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

  /** Advances to a line's first number, and refuses one such as 2,500, which may be two. */
  public long firstNumber() {
    long number = tokens.advance();
    if (number > 0 && Characters.isGrouping(cursor.peek())) {
      cursor.thousands().checkFirstNumber(Long.toString(number));
    }
    return number;
  }

  /** Returns the place of the current line. */
  public String place() {
    return source.place(cursor.line());
  }
}
