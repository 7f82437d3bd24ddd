package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a text into tokens at whitespace and punctuation. It reads either the whole text as one
 * sequence, or one line at a time.
 */
public final class Tokenizer implements Numbers {
  /** The end of the text, for {@link #skipExactly}. */
  public static final int END = TextCursor.END;

  private final TextCursor cursor;
  private final Notation notation;
  private final boolean byLine;

  /**
   * The current token, or null if it is a number that the fast path read. That number is in {@code
   * plain}.
   */
  private Token current;

  private long plain = TextCursor.NOT_PLAIN;

  /**
   * Tokens that were pushed back by {@code unread}. They are returned before any more text is read.
   */
  private final List<Token> unread = new ArrayList<>();

  /** The position where the last token ended. A missing token is reported at this position. */
  private long endLine = 1;

  private long endColumn = 1;
  private boolean atTokenEnd;

  /** The separator that was skipped most recently. */
  private int lastSeparator;

  /** The character that ended the last word, if it was one of that word's stops. Otherwise 0. */
  private int wordStop;

  /** Whether the numbers are in a JSON array, so that no number may follow another bracket. */
  private boolean inJsonArray;

  private Tokenizer(TextCursor cursor, Notation notation, boolean byLine) {
    this.cursor = cursor;
    this.notation = notation;
    this.byLine = byLine;
  }

  /** Returns a tokenizer for a text. Unlike {@link TextNumbers}, it does not skip title lines. */
  public static Tokenizer of(Source source) {
    return ofText(new TextCursor(source));
  }

  /** Returns a tokenizer for a file of numbers. A line end is an ordinary separator. */
  static Tokenizer ofText(TextCursor cursor) {
    return new Tokenizer(cursor, Notation.PLAIN, /* byLine= */ false);
  }

  /**
   * Returns a tokenizer for a file of queries. It stops at each line end, until the caller moves
   * the cursor to the next line.
   */
  static Tokenizer ofLines(TextCursor cursor) {
    return new Tokenizer(cursor, Notation.SHORTHAND, /* byLine= */ true);
  }

  /** Returns a tokenizer for the seats in a text such as <code>{"order":[2,1,3]}</code>. */
  static Tokenizer ofJsonOrder(TextCursor cursor) {
    Matcher start =
        Pattern.compile("(?U)\\{\\s*[\"']?order[\"']?\\s*:\\s*\\[").matcher(cursor.lookAhead(200));
    if (!start.lookingAt()) {
      throw notAJsonOrder(cursor);
    }
    while (cursor.peek() != '[') {
      cursor.advance();
    }
    cursor.advance();
    Tokenizer tokens = ofText(cursor);
    tokens.inJsonArray = true;
    return tokens;
  }

  private static BadInput notAJsonOrder(TextCursor cursor) {
    return cursor.error("expected JSON with one key, such as {\"order\":[2,1,3]}");
  }

  /** Pushes back tokens that have been read, so that they are returned again. */
  public void unread(Token... tokens) {
    unread.addAll(0, List.of(tokens));
  }

  @Override
  public long advance() {
    if (!unread.isEmpty()) {
      current = unread.remove(0);
      return current.longOrNone();
    }
    long number = byLine && cursor.peek() == '\n' ? TextCursor.NOT_PLAIN : cursor.plainNumber();
    current = number == TextCursor.NOT_PLAIN ? readNumber() : null;
    plain = number;
    atTokenEnd = true;
    return current == null ? plain : current.longOrNone();
  }

  /** Reads a number that the fast path cannot. Throws an error if it ends one such as 100 000. */
  private Token readNumber() {
    boolean followsOneSpace =
        hasMore()
            && lastSeparator == ' '
            && cursor.line() == endLine
            && cursor.column() == endColumn + 1;
    Token token = read(/* word= */ false, "");
    if (followsOneSpace) {
      Thousands.rejectSpace(current != null ? current.text() : Long.toString(plain), token);
    }
    return token;
  }

  @Override
  public Token current() {
    return current != null ? current : Token.ofPlain(cursor, plain);
  }

  public Thousands thousands() {
    return cursor.thousands();
  }

  /** Returns the line number of the current token. */
  public long line() {
    return current != null ? current.line() : cursor.line();
  }

  /**
   * Reads a word, which may contain punctuation. The word ends at whitespace, or at one of the
   * characters in {@code stops}.
   */
  public Token nextWord(String stops) {
    current = read(/* word= */ true, stops);
    atTokenEnd = true;
    wordStop = stops.indexOf(cursor.peek()) >= 0 ? cursor.peek() : 0;
    return current;
  }

  /** Returns the punctuation mark that ended the last word, if one did. */
  public OptionalInt wordStop() {
    return wordStop == 0 ? OptionalInt.empty() : OptionalInt.of(wordStop);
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
    boolean afterBracket = false;
    for (int skipped = 0; ; skipped++) {
      int c = cursor.peek();
      if (c == TextCursor.END || (toLineEnd && c == '\n')) {
        return false;
      }
      if (!Characters.isSeparator(c)) {
        if (inJsonArray && afterBracket) {
          throw notAJsonOrder(cursor);
        }
        return true;
      }
      lastSeparator = c;
      afterBracket |= c == '[' || c == ']';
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

  /** Returns whether the text ends at the cursor, with not even whitespace left. */
  public boolean isAtEnd() {
    return cursor.peek() == END;
  }

  /**
   * Skips one character, which must be {@code wanted}. If {@code wanted} is {@link #END}, checks
   * that the text ends here. Throws an error if anything else is at the cursor.
   */
  public void skipExactly(int wanted) {
    if (!skipIf(wanted)) {
      throw unexpected(Characters.name(wanted));
    }
  }

  /** Works like {@link #skipExactly}, but returns false where that method would throw an error. */
  public boolean skipIf(int wanted) {
    boolean found = cursor.peekAsWritten() == wanted;
    if (found && wanted != END) {
      cursor.advance();
    }
    return found;
  }

  /**
   * Throws an error unless a token begins exactly at the cursor and the text has no byte-order
   * mark. {@code what} names the expected token in the error.
   */
  public void requireTokenHere(String what) {
    if (cursor.hasByteOrderMark()) {
      throw cursor.error("found a byte-order mark, expected " + what);
    }
    if (isAtEnd() || Characters.isSeparator(cursor.peek())) {
      throw unexpected(what);
    }
  }

  private BadInput unexpected(String expected) {
    return cursor.error(
        "found " + Characters.name(cursor.peekAsWritten()) + ", expected " + expected);
  }
}
