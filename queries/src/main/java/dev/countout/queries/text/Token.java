package dev.countout.queries.text;

import dev.countout.core.Josephus;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.math.BigInteger;

/**
 * One item of input, with its place for error messages. A token is a number, some other text, or
 * missing because the input has ended.
 */
public final class Token {
  /** The text that the token is from, or null if it is an argument. */
  private final TextCursor origin;

  private final long line;
  private final long column;

  /**
   * For an argument, its place. For a missing token in a text, "the end of the line" or "the end of
   * the input". Otherwise null.
   */
  private final String label;

  /**
   * The token as it was written. It is null if the token is missing, was computed, or was read by
   * the fast path.
   */
  private final String text;

  /** The token's value, or null if the token is not a whole number. */
  private final BigInteger value;

  private Token(
      TextCursor origin, long line, long column, String label, String text, BigInteger value) {
    this.origin = origin;
    this.line = line;
    this.column = column;
    this.label = label;
    this.text = text;
    this.value = value;
  }

  /**
   * Returns the token for a command-line argument. {@code place} is the name of its option, or
   * words such as "argument 2".
   */
  public static Token ofArgument(String place, String argument) {
    String text = Characters.trim(argument, /* punctuationToo= */ true);
    return new Token(null, 0, 0, place, argument, Notation.SHORTHAND.parse(text))
        .requireUnambiguous(text);
  }

  /**
   * Returns a token for a computed number. {@code place} says what the number was computed from.
   */
  public static Token ofValue(String place, BigInteger value) {
    return new Token(null, 0, 0, place, null, value);
  }

  /** Returns whether an argument reads as a number, and so is not the name of a file. */
  public static boolean isNumber(String argument) {
    return Notation.SHORTHAND.parse(Characters.trim(argument, /* punctuationToo= */ true)) != null;
  }

  /** Returns the value of an option that was given. */
  public static Token ofOption(Arguments arguments, Option option) {
    return ofArgument(option.name(), arguments.value(option).orElseThrow());
  }

  public static Token missingArgument(String place) {
    return new Token(null, 0, 0, place, null, null);
  }

  static Token ofText(TextCursor origin, long column, String text, Notation notation) {
    return new Token(origin, origin.line(), column, null, text, notation.parse(text))
        .requireUnambiguous(text);
  }

  static Token ofPlain(TextCursor origin, long value) {
    BigInteger number = BigInteger.valueOf(value);
    return new Token(origin, origin.line(), origin.plainColumn(), null, null, number);
  }

  static Token ofWord(TextCursor origin, long column, String text) {
    return new Token(origin, origin.line(), column, null, text, null);
  }

  static Token endOf(String what, TextCursor origin, long line, long column) {
    return new Token(origin, line, column, "the end of the " + what, null, null);
  }

  /** Returns this token, or throws an error if it is ambiguous, as 1.000 is. */
  private Token requireUnambiguous(String written) {
    if (Notation.mayGroupThousands(written)) {
      String digits = Characters.toAscii(written);
      String fraction = value != null ? value.toString() : "a fraction";
      throw new BadInput(place() + ": " + twoReadings(written, digits.replace(".", ""), fraction));
    }
    return this;
  }

  /** Returns whether the token is missing. A token that is present but invalid is not missing. */
  public boolean isMissing() {
    return text == null && value == null;
  }

  /** Returns the token as it was written, or an empty text if it is missing. */
  public String text() {
    return text != null ? text : value != null ? value.toString() : "";
  }

  public long line() {
    return line;
  }

  /**
   * Returns the value, or {@link Numbers#NONE} if the token is not a whole number or does not fit
   * in a long.
   */
  public long longOrNone() {
    return value != null && value.bitLength() < Long.SIZE ? value.longValue() : Numbers.NONE;
  }

  /**
   * Returns the value, or throws an error unless it is from {@code least} to {@code most}. {@code
   * what} names the value in the error.
   */
  public long within(String what, long least, long most) {
    long number = longOrNone();
    if (number < least || number > most) {
      throw outside(what, least, most);
    }
    return number;
  }

  /**
   * Returns the value, or throws an error unless it is from {@code least} to {@code most}. {@code
   * what} names the value in the error.
   */
  public BigInteger within(String what, BigInteger least, BigInteger most) {
    if (value == null || value.compareTo(least) < 0 || value.compareTo(most) > 0) {
      throw outside(what, least, most);
    }
    return value;
  }

  /**
   * Returns the value, or throws an error unless it is positive and has at most {@link
   * Josephus#MAX_DIGITS} digits. {@code what} names the value in the error.
   */
  public BigInteger asCount(String what) {
    boolean legal =
        value != null
            && value.signum() > 0
            && (longOrNone() > 0 || value.toString().length() <= Josephus.MAX_DIGITS);
    if (!legal) {
      throw unexpected(
          what + ", a whole number from 1, of up to " + Josephus.MAX_DIGITS + " digits");
    }
    return value;
  }

  /** Returns the value, or throws an error if the token is not a whole number. */
  public BigInteger asWholeNumber() {
    if (value == null) {
      throw unexpected("a whole number");
    }
    return value;
  }

  /** Returns the value as a step K, or throws an error unless it is a positive long. */
  public long asStep() {
    return within("K", 1, Long.MAX_VALUE);
  }

  /** Returns the value as a turn, or throws an error unless it is from 1 to {@code size}. */
  public BigInteger asTurn(BigInteger size) {
    return within("a turn", BigInteger.ONE, size);
  }

  /** Returns {@link #asTurn}, except that −1 is the last turn, −2 the one before it, and so on. */
  public BigInteger asTurnFromEitherEnd(BigInteger size) {
    return value != null && value.signum() < 0
        ? within("a turn counted from the end", size.negate(), BigInteger.ONE.negate())
            .add(size)
            .add(BigInteger.ONE)
        : asTurn(size);
  }

  /**
   * Returns the error for a token that is not a whole number from {@code least} to {@code most}.
   * {@code what} names the value in the error.
   */
  public BadInput outside(String what, Number least, Number most) {
    String top = most.toString();
    String shown = top.length() > 40 ? "a number of " + top.length() + " digits" : top;
    return unexpected(what + ", a whole number from " + least + " to " + shown);
  }

  /**
   * Returns an error with the message {@code place: found X, expected Y}, where X is this token.
   */
  public BadInput unexpected(String expected) {
    String nothing = origin == null ? "nothing" : label;
    String found = isMissing() ? nothing : Visible.quoted(text());
    return error("found " + found + ", expected " + expected);
  }

  /** Returns an error at this token's place. */
  public BadInput error(String message) {
    return new BadInput(
        place() + ": " + message + (origin == null ? "" : origin.thousands().hint()));
  }

  static String twoReadings(String written, String one, String other) {
    return Visible.quoted(written) + " could be " + one + ", or " + other + "; write the one meant";
  }

  String place() {
    return origin == null ? label : origin.place(line, column);
  }
}
