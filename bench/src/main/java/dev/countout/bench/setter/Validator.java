package dev.countout.bench.setter;

import dev.countout.bench.cases.Problem;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.core.Deck;
import dev.countout.core.Permutation;
import dev.countout.fast.FastSolvers;
import java.util.Locale;

/**
 * Accepts an input only as a judge would write it: single spaces, a line feed after each line,
 * numbers with no plus or leading zero, every bound kept, and nothing more.
 */
public final class Validator {
  private static final int END = -1;

  /** More than any legal number has, and fewer than overflow a long. */
  private static final int MAX_DIGITS = 18;

  private final Source source;
  private final byte[] one = new byte[1];
  private int next;
  private int line = 1;
  private int column = 1;
  private int numberColumn;

  private Validator(Source source) {
    this.source = source;
    read();
  }

  /** Fails with the first violation and its place, if there is one. */
  public static void check(Problem problem, Source source) {
    Validator input = new Validator(source);
    int size = input.number("N", problem.minSize(), problem.judgeMaxSize());
    switch (problem) {
      case JOSEPHUS -> input.step(size);
      case BALLOONS -> input.notes(size);
      case UNSHUFFLE -> input.cards(size);
    }
    input.expect(END);
  }

  private void step(int size) {
    expect(' ');
    number("K", 1, size);
    expect('\n');
  }

  private void notes(int size) {
    for (int balloon = 1; balloon <= size; balloon++) {
      expect(balloon == 1 ? '\n' : ' ');
      if (number("note " + balloon, -size, size) == 0) {
        throw violation(numberColumn, "found 0, expected a note other than 0");
      }
    }
    expect('\n');
  }

  private void cards(int size) {
    Permutation.Builder cards = Permutation.builder(size);
    for (int position = 1; position <= size; position++) {
      expect(position == 1 ? '\n' : ' ');
      int card = number("card " + position, 1, size);
      if (!cards.offer(card)) {
        throw violation(numberColumn, "found " + card + " again, expected each card once");
      }
    }
    if (next == '\n'
        && FastSolvers.create().shuffles().unshuffle(Deck.of(cards.build())).isEmpty()) {
      throw violation(1, "no pair of (2,K)-shuffles gives this deck");
    }
    expect('\n');
  }

  private int number(String what, int least, int most) {
    numberColumn = column;
    StringBuilder text = new StringBuilder();
    while (text.length() < MAX_DIGITS && (isDigit(next) || (text.isEmpty() && next == '-'))) {
      text.append((char) next);
      advance();
    }
    String written = text.toString();
    if (written.isEmpty() || written.equals("-")) {
      throw violation(column, "found " + name(next) + ", expected " + what);
    }
    long value = Long.parseLong(written);
    if (!written.equals(Long.toString(value))) {
      throw violation(numberColumn, "found " + written + ", expected it written as " + value);
    }
    if (value < least || value > most) {
      String found = written + (isDigit(next) ? "..." : "");
      throw violation(
          numberColumn, "found " + found + ", expected " + what + " from " + least + " to " + most);
    }
    return (int) value;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private void expect(int wanted) {
    if (next != wanted) {
      throw violation(column, "found " + name(next) + ", expected " + name(wanted));
    }
    advance();
  }

  private void advance() {
    line += next == '\n' ? 1 : 0;
    column = next == '\n' ? 1 : column + 1;
    read();
  }

  private void read() {
    next = source.read(one, 0, 1) < 0 ? END : one[0] & 0xFF;
  }

  private static String name(int c) {
    return switch (c) {
      case END -> "the end of the input";
      case ' ' -> "a space";
      case '\t' -> "a tab";
      case '\n' -> "a line feed";
      case '\r' -> "a carriage return";
      default ->
          c > ' ' && c < 0x7F
              ? "\"" + (char) c + "\""
              : String.format(Locale.ROOT, "the byte 0x%02X", c);
    };
  }

  private Failure violation(int at, String message) {
    return new Failure(Exit.NO, source.place(line) + ", column " + at + ": " + message);
  }
}
