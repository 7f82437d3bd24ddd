package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.math.BigDecimal;
import java.util.List;

/** Reads a time limit. */
public final class Seconds {
  private static final double MAX = 86_400;

  private static final List<String> UNITS = List.of("seconds", "second", "sec", "s", "");

  private Seconds() {}

  /** Parses a number of seconds, which may have its unit after it: 2, 0.5s or 2 seconds. */
  public static double parse(String text) {
    int end = text.length();
    while (end > 0 && Character.isLetter(text.charAt(end - 1))) {
      end--;
    }
    double seconds;
    try {
      seconds = new BigDecimal(text.substring(0, end).strip()).doubleValue();
    } catch (NumberFormatException notANumber) {
      seconds = 0;
    }
    if (!UNITS.contains(text.substring(end)) || seconds <= 0 || seconds > MAX) {
      throw new BadInput(
          "found "
              + Visible.quoted(text)
              + ", expected seconds above 0 and up to a day, such as 1 or 0.5");
    }
    return seconds;
  }
}
