package dev.countout.queries.io;

import java.lang.Character.UnicodeScript;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Measures and shortens text for a terminal. A character may be zero, one or two columns wide. */
public final class Columns {
  public static final int PER_LINE = 80;

  private static final String ELLIPSIS = "...";
  private static final Set<UnicodeScript> WIDE_SCRIPTS =
      EnumSet.of(
          UnicodeScript.HAN, UnicodeScript.HANGUL, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA);

  private Columns() {}

  /** Returns the number of terminal columns that the text takes. */
  public static int width(String text) {
    return text.codePoints().map(Columns::width).sum();
  }

  private static int width(int c) {
    int type = Character.getType(c);
    boolean isHangulVowelOrFinal = c >= 0x1160 && c <= 0x11FF;
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT || isHangulVowelOrFinal) {
      return 0;
    }
    boolean fullWidth = (c >= 0x3000 && c <= 0x30FF) || (c >= 0xFF01 && c <= 0xFF60);
    boolean emoji = c >= 0x1F300 && c <= 0x1FAFF;
    return fullWidth || emoji || WIDE_SCRIPTS.contains(UnicodeScript.of(c)) ? 2 : 1;
  }

  /**
   * Returns the text if it fits in the given columns. Otherwise cuts off its end and adds "...".
   */
  public static String clipped(String text, int columns) {
    if (width(text) <= columns) {
      return text;
    }
    int end = 0;
    while (width(text.substring(0, text.offsetByCodePoints(end, 1)) + ELLIPSIS) <= columns) {
      end = text.offsetByCodePoints(end, 1);
    }
    return text.substring(0, end) + ELLIPSIS;
  }

  /**
   * Joins {@code count} items with {@code gap} between them. If they do not fit in the given
   * columns, "..." replaces the middle items. {@code forwards} gives the items from first to last,
   * and {@code backwards} gives the same items from last to first.
   */
  public static String elided(
      Iterator<String> forwards, Iterator<String> backwards, int count, String gap, int columns) {
    List<String> front = new ArrayList<>();
    Deque<String> back = new ArrayDeque<>();
    String fitting = count == 0 ? "" : ELLIPSIS;
    for (int taken = 1; taken <= Math.min(count, columns); taken++) {
      if (taken % 2 == 1) {
        front.add(forwards.next());
      } else {
        back.addFirst(backwards.next());
      }
      List<String> items = new ArrayList<>(front);
      if (taken < count) {
        items.add(ELLIPSIS);
      }
      items.addAll(back);
      String joined = String.join(gap, items);
      if (width(joined) <= columns) {
        fitting = joined;
      } else if (width(joined) > columns + ELLIPSIS.length() + gap.length()) {
        break;
      }
    }
    return fitting;
  }
}
