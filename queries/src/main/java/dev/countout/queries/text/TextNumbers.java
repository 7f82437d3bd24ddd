package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import java.util.List;

/** Opens a text of numbers. Title lines before the first number are skipped, with a note. */
public final class TextNumbers {
  private static final int TITLES_QUOTED = 3;

  private TextNumbers() {}

  /**
   * Returns the numbers of a text. Throws an error if the text begins with something like 2,500,
   * which could be one number or two.
   */
  public static Tokenizer open(Source source) {
    return open(source, List.of(), /* beginsWithCommaPair= */ false);
  }

  /**
   * Returns the numbers of a text.
   *
   * @param labels the names of all the numbers, if the text may give them as in {@code n = 7}
   * @param beginsWithCommaPair whether a 2,500 at the start is known to be two numbers
   */
  public static Tokenizer open(Source source, List<String> labels, boolean beginsWithCommaPair) {
    return open(new TextCursor(source), labels, beginsWithCommaPair);
  }

  private static Tokenizer open(
      TextCursor cursor, List<String> labels, boolean beginsWithCommaPair) {
    Tokenizer tokens = Tokenizer.ofText(cursor);
    skipTitles(cursor, tokens, labels);
    if (!beginsWithCommaPair) {
      cursor.thousands().checkFirstNumber("");
    }
    return tokens;
  }

  /**
   * Returns the numbers of a text. The text may also give N and K with labels, as in {@code n = 7,
   * k = 3}.
   */
  public static Tokenizer openGame(Source source) {
    return open(source, List.of("n", "k"), /* beginsWithCommaPair= */ false);
  }

  /** Returns the seats of an order. The text may be plain numbers or JSON. */
  public static Numbers openOrder(Source source) {
    TextCursor cursor = new TextCursor(source);
    // Plain numbers may be in braces too, as in {2, 1, 3}. The text is JSON only if a letter
    // follows the brace, as the start of a key.
    boolean isJson = cursor.peek() == '{' && Characters.beginsWithLetter(cursor.lookAhead(200));
    return isJson
        ? Tokenizer.ofJsonOrder(cursor)
        : open(cursor, List.of(), /* beginsWithCommaPair= */ false);
  }

  private static void skipTitles(TextCursor cursor, Tokenizer tokens, List<String> labels) {
    StringBuilder quoted = new StringBuilder();
    int titles = 0;
    while (tokens.hasMore() && (cursor.peek() == '#' || Character.isLetter(cursor.peek()))) {
      Token[] labelled = labels.isEmpty() ? new Token[0] : LabelledNumbers.read(cursor, labels);
      if (labelled.length > 0) {
        tokens.unread(labelled);
        break;
      }
      if (++titles > TextCursor.MAX_LENGTH) {
        throw cursor.error("found over " + TextCursor.MAX_LENGTH + " titles, expected a number");
      }
      String title = readTitle(cursor, labels);
      if (titles <= TITLES_QUOTED) {
        quoted.append(titles > 1 ? ", " : "").append(Visible.quoted(title));
      }
    }
    if (titles > 0) {
      String more = titles > TITLES_QUOTED ? " and " + (titles - TITLES_QUOTED) + " more" : "";
      cursor.source().note("skipped the title" + (titles > 1 ? "s " : " ") + quoted + more);
    }
  }

  /** Reads a title line. Throws an error if it gives a value, as {@code N = 5} does. */
  private static String readTitle(TextCursor cursor, List<String> labels) {
    String place = cursor.place(cursor.line(), cursor.column());
    String title =
        Characters.trim(
            cursor.restOfLine("a title", TextCursor.MAX_LENGTH), /* punctuationToo= */ false);
    String ascii = Characters.toAscii(title);
    boolean assigning = false;
    for (int i = 0; i < ascii.length(); i++) {
      char c = ascii.charAt(i);
      if (assigning && Characters.isDigit(c)) {
        String numbers = Visible.quoted(ascii.substring(i).split("[^\\d\\s,+-]", 2)[0].strip());
        throw new BadInput(
            "%s: %s could be a title to skip, or the input %s; remove the line, or leave only its numbers%s"
                .formatted(
                    place,
                    Visible.quoted(title),
                    numbers,
                    labels.isEmpty()
                        ? ""
                        : ", or give one value for each of the labels "
                            + String.join(", ", labels)));
      }
      boolean between = Characters.isSeparator(c) || c == '+' || c == '-';
      assigning = c == '=' || c == ':' || (assigning && between);
    }
    return title;
  }
}
