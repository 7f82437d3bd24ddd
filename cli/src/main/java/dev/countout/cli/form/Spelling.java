package dev.countout.cli.form;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import java.util.stream.LongStream;

/** How a field's number is written. */
public enum Spelling {
  DIGITS,
  /** Two digits, the letter e, and a digit that counts the zeros after them: {@code 42e3}. */
  XYEZ,
  /** A line of that many words. */
  WORDS;

  /** The most characters in a legal line of words. */
  public static final int MAX_LINE = 100;

  private static final int MAX_ZEROS = 6;
  private static final String RHYME = "eeny meeny miny moe";

  String write(long value) {
    if (this == XYEZ) {
      long rest = value;
      int zeros = 0;
      for (; rest > 0 && rest % 10 == 0 && zeros < MAX_ZEROS; rest /= 10) {
        zeros++;
      }
      return (rest < 10 ? "0" : "") + rest + "e" + zeros;
    }
    if (this == WORDS) {
      String[] words = RHYME.split(" ", -1);
      int letters = (int) Math.max(1, (MAX_LINE + 1) / value - 1);
      return LongStream.range(0, value)
          .mapToObj(i -> words[(int) (i % words.length)])
          .map(word -> word.substring(0, Math.min(letters, word.length())))
          .collect(joining(" "));
    }
    return Long.toString(value);
  }

  /** Returns the greatest value that can be written, up to this one. */
  long roundDown(long value) {
    long unit = 1;
    for (int zeros = 0; this == XYEZ && value / unit > 99; zeros++) {
      if (zeros == MAX_ZEROS) {
        return 99 * unit;
      }
      unit *= 10;
    }
    return value / unit * unit;
  }

  /** Returns the value of a token such as {@code 42e3}. A lenient reading takes digits too. */
  static long readXyez(Token token, boolean strict) {
    String text = token.text();
    boolean shaped = text.length() == 4 && text.charAt(2) == 'e';
    for (int i = 0; shaped && i < 4; i++) {
      shaped = i == 2 || (text.charAt(i) >= '0' && text.charAt(i) <= '9');
    }
    int zeros = shaped ? text.charAt(3) - '0' : 0;
    if (shaped && (!strict || zeros <= MAX_ZEROS)) {
      return Long.parseLong(text.substring(0, 2) + "0".repeat(zeros));
    }
    if (strict || token.longOrNone() == Numbers.NONE) {
      throw token.unexpected("two digits, an e, and a digit up to " + MAX_ZEROS + ", as in 42e3");
    }
    return token.longOrNone();
  }
}
