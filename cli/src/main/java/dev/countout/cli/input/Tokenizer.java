package dev.countout.cli.input;

import dev.countout.cli.shell.Visible;

/** Cuts a text into tokens at its separators: all of it, or one line at a time. */
final class Tokenizer implements Numbers {
  private final TextCursor cursor;
  private final Notation notation;
  private final boolean byLine;

  /** Null after a number from the fast lane, which is then in {@code plain}. */
  private Token current;

  private long plain;

  /** Where the last token ended, which is where a missing one is reported. */
  private long endLine = 1;

  private long endColumn = 1;
  private boolean atTokenEnd;

  private Tokenizer(TextCursor cursor, Notation notation, boolean byLine) {
    this.cursor = cursor;
    this.notation = notation;
    this.byLine = byLine;
  }

  /** Returns the tokens of a file of numbers. */
  static Tokenizer ofText(TextCursor cursor) {
    return new Tokenizer(cursor, Notation.PLAIN, /* byLine= */ false);
  }

  /** Returns the tokens of a file of queries. They end at a line end until the cursor passes it. */
  static Tokenizer ofLines(TextCursor cursor) {
    return new Tokenizer(cursor, Notation.SHORTHAND, /* byLine= */ true);
  }

  @Override
  public long advance() {
    plain = byLine && cursor.peek() == '\n' ? TextCursor.NOT_PLAIN : cursor.plainNumber();
    current = plain == TextCursor.NOT_PLAIN ? read() : null;
    atTokenEnd = true;
    return current == null ? plain : current.longOrNone();
  }

  @Override
  public Token current() {
    return current != null ? current : Token.ofPlain(cursor, plain);
  }

  @Override
  public boolean hasMore() {
    if (atTokenEnd) {
      endLine = cursor.line();
      endColumn = cursor.column();
      atTokenEnd = false;
    }
    for (int skipped = 0; ; skipped++) {
      int c = cursor.peek();
      if (c == TextCursor.END || (byLine && c == '\n')) {
        return false;
      }
      if (!Characters.isSeparator(c)) {
        return true;
      }
      if (skipped == TextCursor.MAX_SKIPPED) {
        throw cursor.refusal("found " + skipped + " separators in a row, expected a number");
      }
      cursor.advance();
    }
  }

  private Token read() {
    if (!hasMore()) {
      return Token.endOf(byLine ? "line" : "input", cursor, endLine, endColumn);
    }
    long column = cursor.column();
    StringBuilder text = new StringBuilder();
    for (int c = cursor.peek(); c != TextCursor.END && !Characters.isSeparator(c); ) {
      if (text.length() >= TextCursor.MAX_LENGTH) {
        throw cursor.refusal(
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
    return Token.ofText(cursor, column, text.toString(), notation);
  }
}
