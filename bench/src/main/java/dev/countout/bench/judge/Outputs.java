package dev.countout.bench.judge;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares what a program printed with the right answer, which is always one line. */
final class Outputs {
  private static final Pattern NUMBER = Pattern.compile("-?\\d++");

  /**
   * The first number that differs.
   *
   * @param ordinal which number it is, from 1
   * @param expected the right one, or null if there should be no more
   * @param actual the one printed, or null if there are no more
   * @param expectedOffset where it stands in the right answer
   * @param actualOffset where it stands in the output
   */
  record Difference(
      int ordinal, String expected, String actual, int expectedOffset, int actualOffset) {}

  private Outputs() {}

  static Verdict verdict(String expected, String actual) {
    if (withoutTrailingSpace(expected).equals(withoutTrailingSpace(actual))) {
      return Verdict.AC;
    }
    return difference(expected, actual) == null ? Verdict.PE : Verdict.WA;
  }

  private static String withoutTrailingSpace(String text) {
    int end = text.length();
    while (end > 0 && " \t\r\n".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return text.substring(0, end);
  }

  /** Returns where the numbers of two texts part, or null if they do not. */
  static Difference difference(String expected, String actual) {
    Matcher right = NUMBER.matcher(expected);
    Matcher printed = NUMBER.matcher(actual);
    for (int ordinal = 1; ; ordinal++) {
      String wanted = right.find() ? right.group() : null;
      String got = printed.find() ? printed.group() : null;
      if (wanted == null && got == null) {
        return null;
      }
      if (wanted == null || !wanted.equals(got)) {
        return new Difference(
            ordinal,
            wanted,
            got,
            wanted == null ? expected.length() : right.start(),
            got == null ? actual.length() : printed.start());
      }
    }
  }
}
