package dev.countout.queries.io;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * Formats text for messages. Text from users is escaped, so that it cannot send control sequences
 * to a terminal or change the direction of a line.
 */
public final class Visible {
  private static final int MAX_QUOTED = 60;

  private Visible() {}

  /** Returns the text with control characters and text-direction overrides replaced by escapes. */
  public static String of(String text) {
    return escape(text, /* invisibleToo= */ false);
  }

  /**
   * Escapes the text as {@link #of} does, and also escapes invisible characters such as a no-break
   * space. An ordinary space is kept.
   */
  public static String everyCharacter(String text) {
    return escape(text, /* invisibleToo= */ true);
  }

  /** Returns the text escaped and in quotation marks, for a message. Long text is shortened. */
  public static String quoted(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= MAX_QUOTED;
    String shown = fits ? text : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED)) + "...";
    return '"' + everyCharacter(shown) + '"';
  }

  /** Returns a time limit for a message, as in "2 s" or "0.15 s". */
  public static String seconds(double seconds) {
    return new BigDecimal(seconds, MathContext.DECIMAL32).stripTrailingZeros().toPlainString()
        + " s";
  }

  /** Returns a count with its noun, as in "1 case" or "3 cases". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns one or more choices for a message, as in "a, b or c". */
  public static String anyOf(List<String> choices) {
    int last = choices.size() - 1;
    return (last == 0 ? "" : String.join(", ", choices.subList(0, last)) + " or ")
        + choices.get(last);
  }

  private static String escape(String text, boolean invisibleToo) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int named = "\t\n\r".indexOf(c);
      if (named >= 0) {
        shown.append('\\').append("tnr".charAt(named));
      } else if (isControl(c) || (invisibleToo && isInvisible(c))) {
        shown.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }

  private static boolean isControl(char c) {
    boolean breaksOrOverrides = c >= 0x2028 && c <= 0x202E;
    boolean isolates = c >= 0x2066 && c <= 0x2069;
    return Character.isISOControl(c) || breaksOrOverrides || isolates;
  }

  private static boolean isInvisible(char c) {
    return c > 0x7F && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT);
  }

  /** Returns the first {@code most} items for a message, as in "a, b, ...". */
  public static String some(List<String> items, int most) {
    return items.size() > most
        ? String.join(", ", items.subList(0, most)) + ", ..."
        : String.join(", ", items);
  }
}
