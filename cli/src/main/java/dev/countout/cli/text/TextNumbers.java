package dev.countout.cli.text;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;

/** Opens a text of numbers: skips its titles, and refuses a beginning that has two readings. */
public final class TextNumbers {

  private static final int TITLES_QUOTED = 3;
  private static final int GROUP = 3;

  /** Enough to see a sign, a group, a mark, a group, and what follows. */
  private static final int LOOKAHEAD = 2 * GROUP + 3;

  private TextNumbers() {}

  /** Returns the numbers of a text. {@code notes} is told about any titles that are skipped. */
  public static Tokenizer open(Source source) {
    return open(source, /* beginsWithCommaPair= */ false);
  }

  /** Returns {@link #open}. If the text begins with a comma pair, 2,300 is always two numbers. */
  public static Tokenizer open(Source source, boolean beginsWithCommaPair) {
    TextCursor cursor = new TextCursor(source);
    Tokenizer tokens = afterTitles(cursor, Tokenizer.ofText(cursor), /* labelled= */ false);
    if (!beginsWithCommaPair) {
      refuseGroupedThousands("", cursor);
    }
    return tokens;
  }

  /** Returns {@link #open}, except that the text may also be N and K with their labels. */
  public static Tokenizer openGame(Source source) {
    TextCursor cursor = new TextCursor(source);
    Tokenizer tokens = afterTitles(cursor, Tokenizer.ofText(cursor), /* labelled= */ true);
    refuseGroupedThousands("", cursor);
    return tokens;
  }

  /** Returns {@link #open}, except that the text may also be an order printed as JSON. */
  public static Numbers openOrder(Source source) {
    TextCursor cursor = new TextCursor(source);
    // Braces may also stand round bare numbers, so JSON is told by the letter that begins its key.
    boolean isJson = cursor.peek() == '{' && Characters.beginsWithLetter(cursor.lookAhead(200));
    if (isJson) {
      return new JsonOrder(cursor);
    }
    Tokenizer tokens = afterTitles(cursor, Tokenizer.ofText(cursor), /* labelled= */ false);
    refuseGroupedThousands("", cursor);
    return tokens;
  }

  private static Tokenizer afterTitles(TextCursor cursor, Tokenizer tokens, boolean labelled) {
    StringBuilder quoted = new StringBuilder();
    int titles = 0;
    while (tokens.hasMore() && (cursor.peek() == '#' || Character.isLetter(cursor.peek()))) {
      Token[] game = labelled ? Labelled.read(cursor) : new Token[0];
      if (game.length > 0) {
        tokens.unread(game);
        break;
      }
      if (++titles > TextCursor.MAX_LENGTH) {
        throw cursor.refusal("found over " + TextCursor.MAX_LENGTH + " titles, expected a number");
      }
      String title = title(cursor);
      if (titles <= TITLES_QUOTED) {
        quoted.append(titles > 1 ? ", " : "").append(Visible.quoted(title));
      }
    }
    if (titles > 0) {
      String more = titles > TITLES_QUOTED ? " and " + (titles - TITLES_QUOTED) + " more" : "";
      cursor.source().note("skipped the title" + (titles > 1 ? "s " : " ") + quoted + more);
    }
    return tokens;
  }

  private static String title(TextCursor cursor) {
    String place = cursor.place(cursor.line(), cursor.column());
    String title = Characters.trim(cursor.restOfLine("a title"), /* punctuationToo= */ false);
    String ascii = Characters.toAscii(title);
    boolean assigning = false;
    for (int i = 0; i < ascii.length(); i++) {
      char c = ascii.charAt(i);
      if (assigning && Characters.isDigit(c)) {
        String numbers = Visible.quoted(ascii.substring(i).split("[^\\d\\s,+-]", 2)[0].strip());
        throw Failure.refusal(
            place
                + ": "
                + Visible.quoted(title)
                + " could be a title to skip, or the input "
                + numbers
                + "; remove the line, or leave only its numbers");
      }
      boolean between = Characters.isSeparator(c) || c == '+' || c == '-';
      assigning = c == '=' || c == ':' || (assigning && between);
    }
    return title;
  }

  /** Refuses a first number such as 2,500, since a comma may also stand between two numbers. */
  static void refuseGroupedThousands(String alreadyRead, TextCursor cursor) {
    String ahead = alreadyRead + cursor.lookAhead(LOOKAHEAD);
    int first = ahead.startsWith("+") ? 1 : 0;
    int mark = endOfDigits(ahead, first);
    if (mark > first
        && mark - first <= GROUP
        && mark < ahead.length()
        && Characters.isGrouping(ahead.charAt(mark))
        && endOfDigits(ahead, mark + 1) == mark + 1 + GROUP) {
      String high = ahead.substring(first, mark);
      String low = ahead.substring(mark + 1, mark + 1 + GROUP);
      String written = ahead.substring(0, mark + 1 + GROUP);
      throw cursor.refusal(Token.twoReadings(written, high + low, high + " and " + low));
    }
  }

  private static int endOfDigits(String text, int start) {
    int end = start;
    while (end < text.length() && Characters.isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }
}
