package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A range of whole numbers that includes both ends. It is written as {@code 3..7}, or as a single
 * number.
 *
 * @param place where the range was written, for an error
 * @param written how it was written, for an error
 * @param first the smallest number
 * @param last the largest number
 */
public record Range(String place, String written, BigInteger first, BigInteger last) {
  private static final int SAMPLES = 8;

  /** Throws an error if the range is empty. */
  public Range {
    if (last.compareTo(first) < 0) {
      throw BadInput.unexpected(place, written, "a range with the smaller number first");
    }
  }

  /** Returns the texts of a range's two ends. Both ends of a single number are that number. */
  public static List<String> ends(String written) {
    int dots = written.indexOf("..");
    return dots < 0
        ? List.of(written, written)
        : List.of(written.substring(0, dots), written.substring(dots + 2));
  }

  /** Parses a range of positive numbers. {@code what} names its numbers in an error. */
  public static Range parse(String place, String what, String written) {
    List<BigInteger> ends =
        ends(written).stream().map(end -> Token.ofArgument(place, end).asCount(what)).toList();
    return new Range(place, written, ends.get(0), ends.get(1));
  }

  public double length() {
    return last.subtract(first).doubleValue() + 1;
  }

  /** Returns the error for a range that is not what was expected. */
  public BadInput unexpected(String expected) {
    return BadInput.unexpected(place, written, expected);
  }

  /** Returns a few evenly spaced numbers of the range, including the first and the last. */
  public List<BigInteger> samples() {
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
