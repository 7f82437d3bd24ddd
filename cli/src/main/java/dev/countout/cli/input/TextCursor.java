package dev.countout.cli.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Walks a text by code points, and knows its line and column. The text is UTF-8, or UTF-16 with a
 * byte-order mark. Every kind of line end reads as one {@code \n}.
 */
final class TextCursor {
  /** What {@link #peek} gives at the end. */
  static final int END = -1;

  /** What {@link #plainNumber} gives when it must leave the work to the general reader. */
  static final long NOT_PLAIN = Long.MIN_VALUE;

  /** The most characters in a token, a title or a name, and the most lines of titles. */
  static final int MAX_LENGTH = 10_000;

  /** The most characters in a run of blanks or comments. An endless one must be refused. */
  static final int MAX_SKIPPED = 20_000_000;

  private static final int CAPACITY = 1 << 16;

  /** A separator, a sign, ten digits and what follows them. */
  private static final int PLAIN_WINDOW = 13;

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_HALVES = 0xF0F0F0F0F0F0F0F0L;

  private final Source source;
  private final byte[] bytes = new byte[CAPACITY];
  private final ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  private Utf16 utf16;
  private int position;
  private int limit;

  /** The bytes of the character last peeked at. */
  private int width;

  private long line = 1;

  /** The column is this plus {@code position}, so that plain ASCII costs no bookkeeping. */
  private long columnOffset = 1;

  private int plainStart;

  TextCursor(Source source) {
    this.source = source;
    int mark = has(2) ? words.getShort(0) & 0xFFFF : 0;
    if (mark == 0xFEFF || mark == 0xFFFE) {
      ByteBuffer rest = ByteBuffer.wrap(bytes, 2, limit - 2);
      utf16 = new Utf16(source, mark == 0xFEFF ? UTF_16LE : UTF_16BE, rest);
      limit = 0;
    } else if (peek() == 0xFEFF) {
      advance();
      columnOffset--;
    }
  }

  long line() {
    return line;
  }

  long column() {
    return columnOffset + position;
  }

  /** Returns the column at which the last {@link #plainNumber} began. */
  long plainColumn() {
    return columnOffset + plainStart;
  }

  String place(long line, long column) {
    return source.place(line) + ", column " + column;
  }

  /** Returns the refusal of something at the cursor. */
  Failure refusal(String message) {
    return Failure.refusal(place(line, column()) + ": " + message);
  }

  /** Returns the next character, or {@link #END}. Refuses bytes that are no text. */
  int peek() {
    if (position == limit && !has(1)) {
      return END;
    }
    int first = bytes[position];
    width = 1;
    if (first == '\r') {
      width = has(2) && bytes[position + 1] == '\n' ? 2 : 1;
      return '\n';
    }
    if (first == 0) {
      throw notText();
    }
    return first > 0 ? first : decode(first & 0xFF);
  }

  /** Moves past the next character, which must not be the end. */
  void advance() {
    boolean endsLine = peek() == '\n';
    position += width;
    if (endsLine) {
      line++;
      columnOffset = 1L - position;
    } else {
      columnOffset -= width - 1;
    }
  }

  /** Moves past an ASCII word if it comes next, followed by that character, and says if it did. */
  boolean skipBefore(String word, char following) {
    int length = word.length();
    if (!has(length + 1) || bytes[position + length] != following) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (bytes[position + i] != word.charAt(i)) {
        return false;
      }
    }
    position += length;
    return true;
  }

  /** Moves past blanks, blank lines and perhaps # lines, and returns whether anything follows. */
  boolean skipToContent(boolean commentsToo) {
    boolean inComment = false;
    for (int skipped = 0, c = peek(); c != END; skipped++, c = peek()) {
      inComment = inComment ? c != '\n' : commentsToo && c == '#';
      if (!inComment && !Characters.isBlank(c)) {
        return true;
      }
      if (skipped == MAX_SKIPPED) {
        throw refusal("found " + MAX_SKIPPED + " characters in a row with nothing to read");
      }
      advance();
    }
    return false;
  }

  /** Returns at least so many characters from the cursor on, if there are, without moving. */
  String lookAhead(int characters) {
    int mostBytes = 4 * characters;
    int length = has(mostBytes) ? mostBytes : limit - position;
    return new String(bytes, position, length, UTF_8);
  }

  /** Reads up to the next line end. {@code what} names the line, in case it is too long. */
  String restOfLine(String what) {
    StringBuilder text = new StringBuilder();
    for (int c = peek(); c != END && c != '\n'; c = peek()) {
      if (text.length() >= MAX_LENGTH) {
        throw refusal("found " + what + " of over " + MAX_LENGTH + " characters");
      }
      text.appendCodePoint(c);
      advance();
    }
    return text.toString();
  }

  /**
   * The fast lane for what programs write: one space or line feed, perhaps a minus, one to ten
   * digits, and then white space. Returns that number, or {@link #NOT_PLAIN} without moving.
   */
  long plainNumber() {
    int at = position;
    if (limit - at < PLAIN_WINDOW) {
      return NOT_PLAIN;
    }
    byte separator = bytes[at++];
    int start = at;
    int minus = (((bytes[at] & 0xFF) ^ '-') - 1) >> 31; // All ones, or all zeros.
    at -= minus;
    long eight = words.getLong(at) ^ '0' * EACH_BYTE;
    // A digit is now a byte from 0 to 9. Any other byte has, or gets, a bit in its high half.
    long others = (eight + 6 * EACH_BYTE | eight) & HIGH_HALVES;
    int digits = Long.numberOfTrailingZeros(others) >> 3;
    long value = valueOfEight(eight << (Long.SIZE - Byte.SIZE * digits));
    at += digits;
    byte next = bytes[at];
    if (next > ' ') {
      for (int end = at + 2; at < end && next >= '0' && next <= '9'; next = bytes[++at]) {
        value = value * 10 + (next - '0');
      }
    }
    if (digits == 0 || !isPlainSpace(separator) || !(isPlainSpace(next) || next == '\r')) {
      return NOT_PLAIN;
    }
    if (separator == '\n') {
      line++;
      columnOffset = 1L - start;
    }
    plainStart = start;
    position = at;
    return (value ^ minus) - minus;
  }

  private static boolean isPlainSpace(byte b) {
    return b == ' ' || b == '\n';
  }

  /** Joins eight digits, the first in the low byte, into twos, then fours, then one number. */
  private static long valueOfEight(long digits) {
    long twos = (digits * (10 << 8 | 1)) >>> 8 & 0x00FF00FF00FF00FFL;
    long fours = (twos * (100 << 16 | 1)) >>> 16 & 0x0000FFFF0000FFFFL;
    return (fours * (10_000L << 32 | 1)) >>> 32;
  }

  private int decode(int first) {
    int length = Integer.numberOfLeadingZeros(~first << 24);
    if (length < 2 || length > 4 || !has(length)) {
      throw notText();
    }
    int c = first & 0x7F >> length;
    for (int i = 1; i < length; i++) {
      if ((bytes[position + i] & 0xC0) != 0x80) {
        throw notText();
      }
      c = c << 6 | (bytes[position + i] & 0x3F);
    }
    int shortest = c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
    if (length != shortest || c > Character.MAX_CODE_POINT || (c >= 0xD800 && c <= 0xDFFF)) {
      throw notText();
    }
    width = length;
    return c == 0x85 || c == 0x2028 || c == 0x2029 ? '\n' : c;
  }

  private Failure notText() {
    return refusal(
        "found bytes that are no valid text, expected UTF-8, or UTF-16 with a byte-order mark");
  }

  /** Reads on until so many bytes are at hand, and returns whether there are that many. */
  private boolean has(int count) {
    while (limit - position < count) {
      System.arraycopy(bytes, position, bytes, 0, limit - position);
      limit -= position;
      columnOffset += position;
      position = 0;
      int read =
          utf16 == null ? source.read(bytes, limit, CAPACITY - limit) : utf16.read(bytes, limit);
      if (read < 0) {
        return false;
      }
      limit += read;
    }
    return true;
  }
}
