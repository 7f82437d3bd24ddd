package dev.countout.cli.text;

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
   * Returns the value of a token, or null if it is no whole number. One too large for any limit is
   * not worked out: it gets some value that is too large as well.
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
    // Every form ends in a digit. Checking that spares a file's name the cost of the patterns.
    boolean endsInDigit = !token.isEmpty() && Characters.isDigit(token.charAt(token.length() - 1));
    return endsInDigit && (this == SHORTHAND || token.indexOf('e') < 0)
        ? Rare.parse(Characters.toAscii(token), this)
        : null;
  }

  /** Returns whether a token ends in a point and three digits, as 1000 does in German. */
  static boolean mayGroupThousands(String token) {
    return token.length() > 4
        && Characters.toAscii(token.charAt(token.length() - 4)) == '.'
        && Rare.POINT_AND_THREE.matcher(Characters.toAscii(token)).matches();
  }

  /** The forms that need patterns, which are slow to start and so are loaded only when met. */
  private static final class Rare {
    static final Pattern POINT_AND_THREE = Pattern.compile("[+-]?\\d[\\d.]*\\.\\d{3}");
    static final Pattern DECIMAL = Pattern.compile("[+-]?\\d+(\\.\\d+)?");
    static final Pattern GROUPING = Pattern.compile("(?<=\\d)_(?=\\d)");
    static final Pattern SCIENTIFIC = Pattern.compile("([+-]?\\d+(?:\\.\\d+)?)[eE]\\+?(\\d+)");
    static final Pattern POWER = Pattern.compile("([+-]?)(\\d+)\\^(\\d+)");

    /** A number of so many bits is past every limit. */
    static final int TOO_MANY_BITS = 4 * Josephus.MAX_DIGITS;

    static BigInteger parse(String token, Notation notation) {
      String text = notation == SHORTHAND ? GROUPING.matcher(token).replaceAll("") : token;
      if (DECIMAL.matcher(text).matches()) {
        return whole(new BigDecimal(text));
      }
      Matcher scientific = SCIENTIFIC.matcher(text);
      if (notation == SHORTHAND && scientific.matches()) {
        BigDecimal mantissa = new BigDecimal(scientific.group(1));
        int enough = mantissa.scale() + Josephus.MAX_DIGITS;
        return whole(mantissa.scaleByPowerOfTen(atMost(scientific.group(2), enough)));
      }
      Matcher power = POWER.matcher(text);
      if (notation == SHORTHAND && power.matches()) {
        BigInteger base = new BigInteger(power.group(2));
        int enough = TOO_MANY_BITS / Math.max(1, base.bitLength() - 1) + 1;
        BigInteger value = base.pow(atMost(power.group(3), enough));
        return power.group(1).equals("-") ? value.negate() : value;
      }
      return null;
    }

    private static int atMost(String digits, int most) {
      return new BigInteger(digits).min(BigInteger.valueOf(most)).intValue();
    }

    private static BigInteger whole(BigDecimal value) {
      BigInteger whole = value.toBigInteger();
      return new BigDecimal(whole).compareTo(value) == 0 ? whole : null;
    }
  }
}
