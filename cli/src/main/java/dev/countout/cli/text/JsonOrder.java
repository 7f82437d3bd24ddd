package dev.countout.cli.text;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.countout.cli.shell.Failure;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;

/** Reads the seats of an order that was printed as JSON, such as <code>{"order":[2,1,3]}</code>. */
final class JsonOrder implements Numbers {
  private final TextCursor cursor;
  private final JsonReader json;
  private int entries;
  private int charactersSinceEntry;
  private boolean ended;
  private Token current;

  JsonOrder(TextCursor cursor) {
    this.cursor = cursor;
    json = new JsonReader(new CursorReader());
    json.setStrictness(Strictness.LENIENT);
    try {
      json.beginObject();
      if (!json.nextName().equals("order")) {
        throw malformed();
      }
      json.beginArray();
    } catch (IOException | IllegalStateException e) {
      throw malformed();
    }
  }

  @Override
  public long advance() {
    String place = "entry " + ++entries + " of the order";
    charactersSinceEntry = 0;
    try {
      current =
          hasMore() ? Token.ofArgument(place, json.nextString()) : Token.missingArgument(place);
    } catch (IOException | IllegalStateException e) {
      throw malformed();
    }
    return current.longOrNone();
  }

  @Override
  public Token current() {
    return current;
  }

  @Override
  public boolean hasMore() {
    try {
      while (!ended && json.peek() == JsonToken.NULL) {
        json.nextNull(); // Gson reads an extra comma as a null.
      }
      if (!ended && !json.hasNext()) {
        ended = true;
        json.endArray();
        json.endObject();
        if (Tokenizer.ofText(cursor).hasMore()) {
          throw malformed();
        }
      }
    } catch (EOFException closingBracketsLeftOut) {
      ended = true;
    } catch (IOException | IllegalStateException e) {
      throw malformed();
    }
    return !ended;
  }

  private Failure malformed() {
    return cursor.error("expected JSON with one key, such as {\"order\":[2,1,3]}");
  }

  /**
   * Passes the text to Gson one character at a time, so that the cursor is at the right place when
   * Gson finds an error.
   */
  private final class CursorReader extends Reader {
    @Override
    public int read(char[] buffer, int offset, int length) {
      int c = cursor.peek();
      if (c == TextCursor.END) {
        return -1;
      }
      if (++charactersSinceEntry > TextCursor.MAX_SKIPPED) {
        throw malformed();
      }
      cursor.advance();
      buffer[offset] = Characters.isBlank(c) ? ' ' : (char) Math.min(c, Character.MAX_VALUE);
      return 1;
    }

    @Override
    public void close() {}
  }
}
