package dev.countout.cli.text;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import java.nio.CharBuffer;

/** Walks a text by code points, and knows its line and column. Every line end reads as one LF. */
final class TextCursor {
  /** What {@link #peek} gives at the end. */
  static final int END = -1;

  /** What {@link #plainNumber} gives when it must leave the work to the general reader. */
  static final long NOT_PLAIN = Long.MIN_VALUE;

  /** The most characters in a token, a title or a name, and the most lines of titles. */
  static final int MAX_LENGTH = 10_000;

  /** The most characters in a run of blanks or comments. An endless one must be refused. */
  static final int MAX_SKIPPED = 20_000_000;

  /** A separator, a sign, 18 digits and what follows them. */
  private static final int PLAIN_WINDOW = 21;

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_HALVES = 0xF0F0F0F0F0F0F0F0L;
  private static final long PAST_A_BYTE = 0xFF00FF00FF00FF00L;

  /** The character that Ctrl-Z types. Some Windows programs leave it at the end of a file. */
  private static final char CONTROL_Z = 0x1A;

  private final Source source;
  private final Thousands thousands = new Thousands(this);
  private final Decoder decoder;

  /** It is short, since the JDK decodes ASCII in bulk only once it has been called many times. */
  private final char[] chars = new char[1 << 10];

  private final boolean marked;
  private int position;
  private int limit;

  /** The chars of the character last peeked at. */
  private int width;

  private long line = 1;

  /** The column is this plus {@code position}, so that plain ASCII costs no bookkeeping. */
  private long columnOffset = 1;

  private int plainStart;

  TextCursor(Source source) {
    this.source = source;
    decoder = new Decoder(source);
    marked = peek() == 0xFEFF;
    if (marked) {
      advance();
      columnOffset--;
    }
  }

  /** Returns whether the text began with a byte-order mark. */
  boolean isMarked() {
    return marked;
  }

  Source source() {
    return source;
  }

  Thousands thousands() {
    return thousands;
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
  Failure error(String message) {
    return Failure.badInput(place(line, column()) + ": " + message);
  }

  /** Returns the next character, or {@link #END}. Refuses bytes that are no text. */
  int peek() {
    int c = peekAsWritten();
    if (c == CONTROL_Z && isOnlyControlZLeft()) {
      return END;
    }
    if (c == '\r' && has(2) && chars[position + 1] == '\n') {
      width = 2;
    }
    return c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029 ? '\n' : c;
  }

  private boolean isOnlyControlZLeft() {
    int most = 512;
    String rest = lookAhead(most);
    return rest.length() < most && rest.replace(CONTROL_Z, ' ').isBlank();
  }

  /** Returns {@link #peek}, except that line ends and a final Ctrl-Z are returned as they are. */
  int peekAsWritten() {
    if (position == limit && !has(1)) {
      return END;
    }
    char first = chars[position];
    if (first == Decoder.NOT_TEXT) {
      throw error(
          "found bytes that are no valid text, expected "
              + source.encoding()
              + "; save it as that, or name its encoding with --encoding");
    }
    width = Character.isHighSurrogate(first) ? 2 : 1;
    return width == 1 ? first : Character.toCodePoint(first, chars[position + 1]);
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
    if (!has(length + 1) || chars[position + length] != following) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (chars[position + i] != word.charAt(i)) {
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
        throw error("found " + MAX_SKIPPED + " characters in a row with nothing to read");
      }
      advance();
    }
    return false;
  }

  /** Returns so many characters from the cursor on, or all that there are, without moving. */
  String lookAhead(int count) {
    int length = has(count) ? count : limit - position;
    return new String(chars, position, length);
  }

  /** Reads a whole line and its line end, and returns the line. */
  String readLine(String what, int maxLength) {
    String text = restOfLine(what, maxLength);
    if (peek() == '\n') {
      advance();
    }
    return text;
  }

  /** Reads up to the next line end. {@code what} names the line, in case it is too long. */
  String restOfLine(String what, int maxLength) {
    StringBuilder text = new StringBuilder();
    for (int c = peek(); c != END && c != '\n'; c = peek()) {
      if (text.length() >= maxLength) {
        throw error("found " + what + " of over " + maxLength + " characters");
      }
      text.appendCodePoint(c);
      advance();
    }
    return text.toString();
  }

  /**
   * The fast lane for what programs write: perhaps a space or line feed, perhaps a minus, one to 18
   * digits with no spare zero, and then white space. Returns that number, or {@link #NOT_PLAIN}
   * without moving.
   */
  long plainNumber() {
    if (limit - position < PLAIN_WINDOW && (!readOn() || limit - position < PLAIN_WINDOW)) {
      return NOT_PLAIN;
    }
    int at = position;
    char separator = chars[at];
    at += separator == ' ' || separator == '\n' ? 1 : 0;
    int start = at;
    int minus =
        ((chars[at] ^ '-') - 1) >> 31; // All ones or all zeros, since signs defeat a branch.
    at -= minus;
    long even =
        chars[at]
            | (long) chars[at + 2] << 16
            | (long) chars[at + 4] << 32
            | (long) chars[at + 6] << 48;
    long odd =
        chars[at + 1]
            | (long) chars[at + 3] << 16
            | (long) chars[at + 5] << 32
            | (long) chars[at + 7] << 48;
    long eight = (even | odd << Byte.SIZE) ^ '0' * EACH_BYTE;
    // A digit is now a byte from 0 to 9. Any other byte has, or gets, a bit in its high half.
    long others = (eight + 6 * EACH_BYTE | eight) & HIGH_HALVES;
    int digits = Long.numberOfTrailingZeros(others) >> 3;
    long value = valueOfEight(eight << (Long.SIZE - Byte.SIZE * digits));
    boolean padded = chars[at] == '0' && (digits > 1 || minus != 0);
    at += digits;
    char next = chars[at];
    if (next > ' ') {
      for (int end = at + 10; at < end && next >= '0' && next <= '9'; next = chars[++at]) {
        value = value * 10 + (next - '0');
      }
    }
    if (digits == 0
        || ((even | odd) & PAST_A_BYTE) != 0
        || padded
        || !(next == ' ' || next == '\n' || next == '\r')) {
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

  /**
   * The fast path for a name: ASCII letters and then white space. Returns the name, or returns an
   * empty string without moving if anything else is at the cursor.
   */
  String plainWord() {
    int end = position;
    while (end < limit && (chars[end] | 0x20) >= 'a' && (chars[end] | 0x20) <= 'z') {
      end++;
    }
    if (end == limit || (chars[end] != ' ' && chars[end] != '\n')) {
      return "";
    }
    String word = new String(chars, position, end - position);
    position = end;
    return word;
  }

  /** Joins eight digits, the first in the low byte, into twos, then fours, then one number. */
  private static long valueOfEight(long digits) {
    long twos = (digits * (10 << 8 | 1)) >>> 8 & ~PAST_A_BYTE;
    long fours = (twos * (100 << 16 | 1)) >>> 16 & 0x0000FFFF0000FFFFL;
    return (fours * (10_000L << 32 | 1)) >>> 32;
  }

  /** Reads on until so many characters are at hand, and returns whether there are that many. */
  private boolean has(int count) {
    boolean more = true;
    while (more && limit - position < count) {
      more = readOn();
    }
    return more;
  }

  private boolean readOn() {
    System.arraycopy(chars, position, chars, 0, limit - position);
    limit -= position;
    columnOffset += position;
    position = 0;
    CharBuffer room = CharBuffer.wrap(chars, limit, chars.length - limit);
    boolean more = decoder.read(room);
    limit = room.position();
    return more;
  }
}
