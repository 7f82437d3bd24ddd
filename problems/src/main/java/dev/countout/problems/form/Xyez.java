package dev.countout.problems.form;

import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
import java.util.regex.Pattern;

/**
 * The number notation of the SPOJ problem DANGER: two digits, the letter e, and the number of zeros
 * to append. For example, 42e3 is 42,000.
 */
public final class Xyez {
  public static final long MAX_VALUE = 99_000_000;
  private static final int MAX_ZEROS = 6;
  private static final Pattern NOTATION = Pattern.compile("\\d\\de\\d");

  private Xyez() {}

  static String write(long value) {
    long digits = value;
    int zeros = 0;
    for (; digits > 0 && digits % 10 == 0 && zeros < MAX_ZEROS; digits /= 10) {
      zeros++;
    }
    return (digits < 10 ? "0" : "") + digits + "e" + zeros;
  }

  /** Rounds a value down to the nearest one that the notation can express. */
  static long roundDown(long value) {
    long unit = 1;
    while (value / unit > 99) {
      unit *= 10;
    }
    return Math.min(MAX_VALUE, value / unit * unit);
  }

  /** Returns the value of a token. If {@code strict} is false, an ordinary number also works. */
  static long read(Token token, boolean strict) {
    String text = token.text();
    if (NOTATION.matcher(text).matches() && (!strict || text.charAt(3) - '0' <= MAX_ZEROS)) {
      return Long.parseLong(text.substring(0, 2) + "0".repeat(text.charAt(3) - '0'));
    }
    if (strict || token.longOrNone() == Numbers.NONE) {
      throw token.unexpected("two digits, an e, and a digit up to " + MAX_ZEROS + ", as in 42e3");
    }
    return token.longOrNone();
  }
}
