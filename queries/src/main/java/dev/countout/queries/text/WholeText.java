package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;

/** Reads a small text file into a string. */
public final class WholeText {
  private WholeText() {}

  /**
   * Returns the text. Every line end becomes a line feed, and non-ASCII whitespace becomes a space.
   * Throws an error if the source has more than {@code maxBytes} bytes.
   */
  public static String read(Source source, int maxBytes) {
    TextCursor cursor = new TextCursor(source);
    StringBuilder text = new StringBuilder();
    for (int c = cursor.peek(); c != TextCursor.END; c = cursor.peek()) {
      if (source.bytesRead() > maxBytes) {
        throw new BadInput(source.name() + " is over the limit of " + (maxBytes >> 20) + " MB");
      }
      text.appendCodePoint(c != '\n' && Characters.isBlank(c) && c > 0x7F ? ' ' : c);
      cursor.advance();
    }
    return text.toString();
  }
}
