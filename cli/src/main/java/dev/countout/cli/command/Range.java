package dev.countout.cli.command;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.text.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A range of whole numbers that includes both ends. It is written as {@code 3..7}, or as a single
 * number.
 *
 * @param first the smallest number
 * @param last the largest number
 */
record Range(BigInteger first, BigInteger last) {
  private static final int SAMPLES = 8;

  static Range of(String place, String what, String written) {
    int dots = written.indexOf("..");
    BigInteger first =
        Token.ofArgument(place, dots < 0 ? written : written.substring(0, dots)).asCount(what);
    BigInteger last =
        dots < 0 ? first : Token.ofArgument(place, written.substring(dots + 2)).asCount(what);
    if (last.compareTo(first) < 0) {
      throw Failure.unexpected(place, written, "a range with the smaller number first");
    }
    return new Range(first, last);
  }

  double length() {
    return last.subtract(first).doubleValue() + 1;
  }

  /** Returns a few evenly spaced numbers of the range, including the first and the last. */
  List<BigInteger> samples() {
    List<BigInteger> samples = new ArrayList<>(List.of(first));
    for (int i = 1; i <= SAMPLES && !first.equals(last); i++) {
      samples.add(
          last.subtract(first)
              .multiply(BigInteger.valueOf(i))
              .divide(BigInteger.valueOf(SAMPLES))
              .add(first));
    }
    return samples;
  }
}
