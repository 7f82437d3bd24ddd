package dev.countout.queries.text;

import dev.countout.core.Josephus;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which a whole number may be written. */
enum Notation {
  /** In a file of numbers: {@code 3}, {@code +3}, {@code 03} and {@code 3.0}. */
  PLAIN,
  /** In arguments and queries: also {@code 1e18}, {@code 1_000_000} and {@code 10^18}. */
  SHORTHAND;

  private static final int DIGITS_IN_LONG = 18;

  /**
   * Returns the value of a token, or null if it is not a whole number. A number that exceeds every
   * limit, such as {@code 1e999999}, is not computed exactly. A smaller value that still exceeds
   * every limit is returned instead.
   */
  BigInteger parse(String token) {
    int start = token.startsWith("-") ? 1 : 0;
    int end = start;
    while (end < token.length() && token.charAt(end) >= '0' && token.charAt(end) <= '9') {
      end++;
    }
    if (end == token.length() && end > start && end <= DIGITS_IN_LONG) {
      return BigInteger.valueOf(Long.parseLong(token));
    }
    // Every notation ends in a digit. Checking this first avoids compiling the patterns for most
    // file names.
    boolean endsInDigit = !token.isEmpty() && Characters.isDigit(token.charAt(token.length() - 1));
    return endsInDigit && (this == SHORTHAND || token.indexOf('e') < 0)
        ? RegexParser.parse(Characters.toAscii(token), this)
        : null;
  }

  /**
   * Returns whether a token is a number that ends in a point and three digits. Such a token is
   * ambiguous, because 1.000 means one thousand in German.
   */
  static boolean mayGroupThousands(String token) {
    return token.length() > 4
        && Characters.toAscii(token.charAt(token.length() - 4)) == '.'
        && RegexParser.POINT_AND_THREE.matcher(Characters.toAscii(token)).matches();
  }

  /**
   * Parses the notations that need regular expressions. Compiling those slows start-up, so they are
   * in a holder class that is loaded only when needed.
   */
  private static final class RegexParser {
    static final Pattern POINT_AND_THREE = Pattern.compile("[+-]?\\d[\\d.]*\\.\\d{3}");
    static final Pattern DECIMAL = Pattern.compile("[+-]?\\d+(\\.\\d+)?");
    static final Pattern GROUPING = Pattern.compile("(?<=\\d)_(?=\\d)");
    static final Pattern SCIENTIFIC = Pattern.compile("([+-]?\\d+(?:\\.\\d+)?)[eE]\\+?(\\d+)");
    static final Pattern POWER = Pattern.compile("([+-]?)(\\d+)\\^(\\d+)");

    /** A number with this many bits exceeds every limit. */
    static final int TOO_MANY_BITS = 4 * Josephus.MAX_DIGITS;

    static BigInteger parse(String token, Notation notation) {
      String text = notation == SHORTHAND ? GROUPING.matcher(token).replaceAll("") : token;
      if (DECIMAL.matcher(text).matches()) {
        return toWholeOrNull(new BigDecimal(text));
      }
      Matcher scientific = SCIENTIFIC.matcher(text);
      if (notation == SHORTHAND && scientific.matches()) {
        BigDecimal mantissa = new BigDecimal(scientific.group(1));
        int maxExponent = mantissa.scale() + Josephus.MAX_DIGITS;
        return toWholeOrNull(
            mantissa.scaleByPowerOfTen(parseCapped(scientific.group(2), maxExponent)));
      }
      Matcher power = POWER.matcher(text);
      if (notation == SHORTHAND && power.matches()) {
        BigInteger base = new BigInteger(power.group(2));
        int maxExponent = TOO_MANY_BITS / Math.max(1, base.bitLength() - 1) + 1;
        BigInteger value = base.pow(parseCapped(power.group(3), maxExponent));
        return power.group(1).equals("-") ? value.negate() : value;
      }
      return null;
    }

    private static int parseCapped(String digits, int max) {
      return new BigInteger(digits).min(BigInteger.valueOf(max)).intValue();
    }

    private static BigInteger toWholeOrNull(BigDecimal value) {
      BigInteger whole = value.toBigInteger();
      return new BigDecimal(whole).compareTo(value) == 0 ? whole : null;
    }
  }
}
