package dev.countout.cli.text;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import java.util.ArrayList;
import java.util.List;

/** Cuts a text into tokens at its separators: all of it, or one line at a time. */
public final class Tokenizer implements Numbers {
  /** The end of the text, for {@link #skipExactly}. */
  public static final int END = TextCursor.END;

  private final TextCursor cursor;
  private final Notation notation;
  private final boolean byLine;

  /** Null after a number from the fast lane, which is then in {@code plain}. */
  private Token current;

  private long plain;

  /** Tokens that were read, and are to come again. */
  private final List<Token> unread = new ArrayList<>();

  /** Where the last token ended, which is where a missing one is reported. */
  private long endLine = 1;

  private long endColumn = 1;
  private boolean atTokenEnd;

  private Tokenizer(TextCursor cursor, Notation notation, boolean byLine) {
    this.cursor = cursor;
    this.notation = notation;
    this.byLine = byLine;
  }

  /** Returns the tokens of a text that has no titles. */
  public static Tokenizer of(Source source) {
    return ofText(new TextCursor(source));
  }

  /** Returns the tokens of a file of numbers. */
  static Tokenizer ofText(TextCursor cursor) {
    return new Tokenizer(cursor, Notation.PLAIN, /* byLine= */ false);
  }

  /** Returns the tokens of a file of queries. They end at a line end until the cursor passes it. */
  static Tokenizer ofLines(TextCursor cursor) {
    return new Tokenizer(cursor, Notation.SHORTHAND, /* byLine= */ true);
  }

  /** Takes back the tokens last read, so that they come again. */
  public void unread(Token... tokens) {
    unread.addAll(0, List.of(tokens));
  }

  @Override
  public long advance() {
    if (!unread.isEmpty()) {
      current = unread.remove(0);
      return current.longOrNone();
    }
    plain = byLine && cursor.peek() == '\n' ? TextCursor.NOT_PLAIN : cursor.plainNumber();
    current = plain == TextCursor.NOT_PLAIN ? read(/* word= */ false, "") : null;
    atTokenEnd = true;
    return current == null ? plain : current.longOrNone();
  }

  @Override
  public Token current() {
    return current != null ? current : Token.ofPlain(cursor, plain);
  }

  public Thousands thousands() {
    return cursor.thousands();
  }

  /** Returns the line of the token last moved to. */
  public long line() {
    return current != null ? current.line() : cursor.line();
  }

  /** Reads a word, which may hold punctuation. It ends at a blank or at one of {@code stops}. */
  public Token nextWord(String stops) {
    current = read(/* word= */ true, stops);
    atTokenEnd = true;
    return current;
  }

  @Override
  public boolean hasMore() {
    return skipSeparators(byLine);
  }

  /** Returns whether another token follows before the line ends. */
  public boolean hasMoreOnLine() {
    return skipSeparators(/* toLineEnd= */ true);
  }

  private boolean skipSeparators(boolean toLineEnd) {
    if (!unread.isEmpty()) {
      return !unread.get(0).isMissing();
    }
    if (atTokenEnd) {
      endLine = cursor.line();
      endColumn = cursor.column();
      atTokenEnd = false;
    }
    for (int skipped = 0; ; skipped++) {
      int c = cursor.peek();
      if (c == TextCursor.END || (toLineEnd && c == '\n')) {
        return false;
      }
      if (!Characters.isSeparator(c)) {
        return true;
      }
      if (skipped == TextCursor.MAX_SKIPPED) {
        throw cursor.error("found " + skipped + " separators in a row, expected a number");
      }
      cursor.advance();
    }
  }

  private Token read(boolean word, String stops) {
    if (!hasMore()) {
      return Token.endOf(byLine ? "line" : "input", cursor, endLine, endColumn);
    }
    long column = cursor.column();
    String plainWord = word ? cursor.plainWord() : "";
    if (!plainWord.isEmpty()) {
      return Token.ofWord(cursor, column, plainWord);
    }
    StringBuilder text = new StringBuilder();
    for (int c = cursor.peek();
        c != END
            && !(word
                ? Characters.isBlank(c) || stops.indexOf(c) >= 0
                : Characters.isSeparator(c)); ) {
      if (text.length() >= TextCursor.MAX_LENGTH) {
        throw cursor.error(
            "found "
                + Visible.quoted(text.toString())
                + ", over "
                + TextCursor.MAX_LENGTH
                + " characters long, expected a number");
      }
      text.appendCodePoint(c);
      cursor.advance();
      c = cursor.peek();
    }
    return word
        ? Token.ofWord(cursor, column, text.toString())
        : Token.ofText(
            cursor, column, cursor.thousands().afterToken(text.toString(), column), notation);
  }

  /** Returns whether the text ends here, with not even a blank to come. */
  public boolean isAtEnd() {
    return cursor.peek() == END;
  }

  /** Moves past one space or line feed, or checks for the {@link #END}. Refuses all else. */
  public void skipExactly(int wanted) {
    if (!skipIf(wanted)) {
      throw unexpected(Characters.name(wanted));
    }
  }

  /** Does {@link #skipExactly} if it can, and returns whether it could. */
  public boolean skipIf(int wanted) {
    boolean found = cursor.peekAsWritten() == wanted;
    if (found && wanted != END) {
      cursor.advance();
    }
    return found;
  }

  /** Refuses anything between the cursor and the next token, which is to be {@code what}. */
  public void requireTokenHere(String what) {
    if (cursor.isMarked()) {
      throw cursor.error("found a byte-order mark, expected " + what);
    }
    if (isAtEnd() || Characters.isSeparator(cursor.peek())) {
      throw unexpected(what);
    }
  }

  private Failure unexpected(String expected) {
    return cursor.error(
        "found " + Characters.name(cursor.peekAsWritten()) + ", expected " + expected);
  }
}
