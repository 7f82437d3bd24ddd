package dev.countout.cli.text;

import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Option;
import dev.countout.cli.shell.Visible;
import dev.countout.core.Josephus;
import java.math.BigInteger;

/** What stands where a number should, and where that is: a number, other text, or nothing. */
public final class Token {
  /** The text that the token is from, or null if it is an argument. */
  private final TextCursor origin;

  private final long line;
  private final long column;

  /** For an argument, its place. For the end of a text, what ends. Otherwise null. */
  private final String label;

  /** Null for nothing at all, and for a number read in the fast lane. */
  private final String text;

  /** Null unless the token is a whole number. */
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

  /** Returns an argument. Its place is the name of its option, or words such as "number 2". */
  public static Token ofArgument(String place, String argument) {
    String text = Characters.trim(argument, /* punctuationToo= */ true);
    return new Token(null, 0, 0, place, argument, Notation.SHORTHAND.parse(text))
        .withOneReading(text);
  }

  /** Returns a number that was computed. Its place says what it was computed from. */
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
        .withOneReading(text);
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

  private Token withOneReading(String written) {
    if (Notation.mayGroupThousands(written)) {
      String digits = Characters.toAscii(written);
      String fraction = value != null ? value.toString() : "a fraction";
      throw Failure.badInput(
          place() + ": " + twoReadings(written, digits.replace(".", ""), fraction));
    }
    return this;
  }

  /** Returns whether there is nothing here, as opposed to something wrong. */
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

  /** Returns the value, or {@link Numbers#NONE} if there is none or it is past a long. */
  public long longOrNone() {
    return value != null && value.bitLength() < Long.SIZE ? value.longValue() : Numbers.NONE;
  }

  /** Returns the value as {@code what}, which must be in that range. */
  public long within(String what, long least, long most) {
    long number = longOrNone();
    if (number < least || number > most) {
      throw outside(what, least, most);
    }
    return number;
  }

  /** Returns the value as {@code what}, which must be in that range. */
  public BigInteger within(String what, BigInteger least, BigInteger most) {
    if (value == null || value.compareTo(least) < 0 || value.compareTo(most) > 0) {
      throw outside(what, least, most);
    }
    return value;
  }

  /** Returns the value as {@code what}, which may be as large as the N of a Josephus game. */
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

  /** Returns the value, which may be any whole number. */
  public BigInteger asWholeNumber() {
    if (value == null) {
      throw unexpected("a whole number");
    }
    return value;
  }

  /** Returns the value as a K. */
  public long asStep() {
    return within("K", 1, Long.MAX_VALUE);
  }

  /** Returns the value as a turn of a game of {@code size} seats. */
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

  /** Returns the refusal of this token as {@code what}, which must be in that range. */
  public Failure outside(String what, Number least, Number most) {
    String top = most.toString();
    String shown = top.length() > 40 ? "a number of " + top.length() + " digits" : top;
    return unexpected(what + ", a whole number from " + least + " to " + shown);
  }

  /** Returns the refusal of this token. */
  public Failure unexpected(String expected) {
    String nothing = origin == null ? "nothing" : label;
    String found = isMissing() ? nothing : Visible.quoted(text());
    return error("found " + found + ", expected " + expected);
  }

  /** Returns an error at this token's place. */
  public Failure error(String message) {
    return Failure.badInput(
        place() + ": " + message + (origin == null ? "" : origin.thousands().hint()));
  }

  static String twoReadings(String written, String one, String other) {
    return Visible.quoted(written) + " could be " + one + ", or " + other + "; write the one meant";
  }

  String place() {
    return origin == null ? label : origin.place(line, column);
  }
}
