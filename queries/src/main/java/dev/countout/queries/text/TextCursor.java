package dev.countout.queries.text;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import java.nio.CharBuffer;

/**
 * Reads a text one code point at a time, and tracks the line and column. Every kind of line end is
 * read as one line feed.
 */
public final class TextCursor {
  /** The value that {@link #peek} returns at the end of the text. */
  public static final int END = -1;

  /** The value that {@link #plainNumber} returns if the fast path does not apply. */
  static final long NOT_PLAIN = Long.MIN_VALUE;

  /**
   * The maximum length of a token, a title or a name. It is also the maximum number of title lines.
   */
  public static final int MAX_LENGTH = 10_000;

  /**
   * The maximum number of whitespace or comment characters in a row. The limit stops input that
   * never ends.
   */
  static final int MAX_SKIPPED = 20_000_000;

  /**
   * The number of chars that {@link #plainNumber} needs in the buffer: a separator, a sign, 18
   * digits and the char after them.
   */
  private static final int PLAIN_WINDOW = 21;

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_NIBBLES = 0xF0F0F0F0F0F0F0F0L;
  private static final long HIGH_BYTE_OF_EACH_CHAR = 0xFF00FF00FF00FF00L;

  /** The character that Ctrl-Z types. Some Windows programs leave it at the end of a file. */
  private static final char CONTROL_Z = 0x1A;

  private final Source source;
  private final Thousands thousands = new Thousands(this);
  private final Decoder decoder;

  /**
   * The buffer of decoded text. It is small so that the decoder is called often, because the JDK
   * decodes ASCII in bulk only after many calls.
   */
  private final char[] chars = new char[1 << 10];

  private final boolean hasByteOrderMark;
  private int position;
  private int limit;

  /**
   * The number of chars in the character that was last peeked: 2 for a surrogate pair or CR LF, and
   * otherwise 1.
   */
  private int width;

  private long line = 1;

  /**
   * The current column minus {@code position}. With this offset, moving past plain ASCII needs to
   * update only {@code position}.
   */
  private long columnOffset = 1;

  private int plainStart;

  public TextCursor(Source source) {
    this.source = source;
    decoder = new Decoder(source);
    hasByteOrderMark = peek() == 0xFEFF;
    if (hasByteOrderMark) {
      advance();
      columnOffset--;
    }
  }

  /** Returns whether the text began with a byte-order mark. */
  boolean hasByteOrderMark() {
    return hasByteOrderMark;
  }

  Source source() {
    return source;
  }

  Thousands thousands() {
    return thousands;
  }

  public long line() {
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

  /** Returns an error at the cursor's line and column. */
  public BadInput error(String message) {
    return new BadInput(place(line, column()) + ": " + message);
  }

  /**
   * Returns the next character without moving, or {@link #END}. Throws an error if the next bytes
   * are not valid text.
   */
  public int peek() {
    int c = peekAsWritten();
    if (c == CONTROL_Z && isOnlyControlZLeft()) {
      return END;
    }
    if (c == '\r' && ensureBuffered(2) && chars[position + 1] == '\n') {
      width = 2;
    }
    return c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029 ? '\n' : c;
  }

  private boolean isOnlyControlZLeft() {
    int maxLookAhead = 512;
    String rest = lookAhead(maxLookAhead);
    return rest.length() < maxLookAhead && rest.replace(CONTROL_Z, ' ').isBlank();
  }

  /** Returns {@link #peek}, except that line ends and a final Ctrl-Z are returned as they are. */
  int peekAsWritten() {
    if (position == limit && !ensureBuffered(1)) {
      return END;
    }
    char first = chars[position];
    if (first == Decoder.INVALID_BYTES) {
      throw error(
          "found bytes that are not valid text, expected "
              + source.encoding()
              + "; save the file in that encoding, or give its encoding with --encoding");
    }
    width = Character.isHighSurrogate(first) ? 2 : 1;
    return width == 1 ? first : Character.toCodePoint(first, chars[position + 1]);
  }

  /** Moves past the next character. The cursor must not be at the end of the text. */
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

  /**
   * Skips an ASCII word if it is at the cursor and {@code following} comes directly after it.
   * Returns whether the word was skipped. The following character is not skipped.
   */
  boolean skipBefore(String word, char following) {
    int length = word.length();
    if (!ensureBuffered(length + 1) || chars[position + length] != following) {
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

  /**
   * Skips whitespace and blank lines, and also # comments if {@code commentsToo} is true. Returns
   * whether any text follows.
   */
  public boolean skipToContent(boolean commentsToo) {
    boolean inComment = false;
    for (int skipped = 0, c = peek(); c != END; skipped++, c = peek()) {
      inComment = inComment ? c != '\n' : commentsToo && c == '#';
      if (!inComment && !Characters.isBlank(c)) {
        return true;
      }
      if (skipped == MAX_SKIPPED) {
        throw error("found " + MAX_SKIPPED + " characters of whitespace or comments in a row");
      }
      advance();
    }
    return false;
  }

  /** Returns the next {@code count} chars without moving, or fewer if the text ends first. */
  public String lookAhead(int count) {
    int length = ensureBuffered(count) ? count : limit - position;
    return new String(chars, position, length);
  }

  /** Reads a whole line and its line end, and returns the line. */
  public String readLine(String what, int maxLength) {
    String text = restOfLine(what, maxLength);
    if (peek() == '\n') {
      advance();
    }
    return text;
  }

  /**
   * Returns the text up to the next line end, and moves to that line end. {@code what} describes
   * the line in the error for a line that is too long.
   */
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
   * Reads a number in the form that programs write. This is the fast path for numbers.
   *
   * <p>The form is an optional space or line feed, an optional minus sign, 1 to 18 digits with no
   * leading zero, and then whitespace. For any other text, the method returns {@link #NOT_PLAIN}
   * without moving.
   */
  long plainNumber() {
    if (limit - position < PLAIN_WINDOW && (!refill() || limit - position < PLAIN_WINDOW)) {
      return NOT_PLAIN;
    }
    int at = position;
    char separator = chars[at];
    at += separator == ' ' || separator == '\n' ? 1 : 0;
    int start = at;
    // This is -1 for a minus sign, and otherwise 0. A branch would often be mispredicted.
    int minus = ((chars[at] ^ '-') - 1) >> 31;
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
    // Each digit is now a byte from 0 to 9. Any other byte has one of its high four bits set,
    // either already or after 6 is added.
    long nonDigits = (eight + 6 * EACH_BYTE | eight) & HIGH_NIBBLES;
    int digits = Long.numberOfTrailingZeros(nonDigits) >> 3;
    long value = valueOfEight(eight << (Long.SIZE - Byte.SIZE * digits));
    boolean hasLeadingZero = chars[at] == '0' && (digits > 1 || minus != 0);
    at += digits;
    char next = chars[at];
    if (next > ' ') {
      for (int end = at + 10; at < end && next >= '0' && next <= '9'; next = chars[++at]) {
        value = value * 10 + (next - '0');
      }
    }
    if (digits == 0
        || ((even | odd) & HIGH_BYTE_OF_EACH_CHAR) != 0
        || hasLeadingZero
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
   * Reads a name of ASCII letters that is followed by a space or a line feed. This is the fast path
   * for names. For any other text, it returns an empty string without moving.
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

  /**
   * Returns the number whose eight digits are in the bytes of a long, with the first digit in the
   * low byte. It combines the digits into pairs, then into groups of four, and then into one
   * number.
   */
  private static long valueOfEight(long digits) {
    long twos = (digits * (10 << 8 | 1)) >>> 8 & ~HIGH_BYTE_OF_EACH_CHAR;
    long fours = (twos * (100 << 16 | 1)) >>> 16 & 0x0000FFFF0000FFFFL;
    return (fours * (10_000L << 32 | 1)) >>> 32;
  }

  /**
   * Fills the buffer until it has {@code count} unread chars. Returns false if the text ends first.
   */
  private boolean ensureBuffered(int count) {
    boolean more = true;
    while (more && limit - position < count) {
      more = refill();
    }
    return more;
  }

  /**
   * Moves the unread chars to the start of the buffer, and decodes more. Returns false at the end
   * of the text.
   */
  private boolean refill() {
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
