package dev.countout.problems.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntPredicate;

/**
 * Reads an output one word at a time, in constant memory, and keeps track of each word's position.
 */
final class WordScanner implements AutoCloseable {
  /** A word longer than this is returned in several pieces. */
  private static final int MAX_LENGTH = 2000;

  /** The most bytes that a character takes. */
  private static final int MAX_WIDTH = 4;

  /** The character that stands for a byte that is not valid UTF-8. */
  static final int INVALID = 0xFFFD;

  private final InputStream in;
  private final IntPredicate isGap;
  private final byte[] buffer = new byte[1 << 13];
  private int buffered;
  private int taken;
  private int ahead;

  /** How many bytes {@code ahead} takes. */
  private int width;

  private long offset;
  private long lineAhead = 1;

  /** The byte offset of the last word read, or the file's length once the end is reached. */
  long start;

  long line = 1;
  long numberInLine;
  long number;

  WordScanner(Output file, IntPredicate isGap) throws IOException {
    this.isGap = isGap;
    in = file.open();
    readAhead();
  }

  /** Returns the next word, or an empty string at the end of the file. */
  String next() throws IOException {
    while (ahead >= 0 && isGap.test(ahead)) {
      advance();
    }
    start = offset;
    number++;
    numberInLine = ahead >= 0 && lineAhead > line ? 1 : numberInLine + 1;
    line = ahead >= 0 ? lineAhead : line;
    StringBuilder word = new StringBuilder();
    while (ahead >= 0 && !isGap.test(ahead) && word.length() < MAX_LENGTH) {
      word.appendCodePoint(ahead);
      advance();
    }
    return word.toString();
  }

  /** Returns the next character that is not a gap between words, or -1 at the end. */
  int nextCharacter() throws IOException {
    while (ahead >= 0 && isGap.test(ahead)) {
      advance();
    }
    start = offset;
    line = lineAhead;
    int next = ahead;
    advance();
    return next;
  }

  /** Moves to the end, and returns how many words there were in all. */
  long count() throws IOException {
    boolean more = true;
    while (more) {
      more = !next().isEmpty();
    }
    return number - 1;
  }

  private void advance() throws IOException {
    lineAhead += ahead == '\n' ? 1 : 0;
    offset += ahead >= 0 ? width : 0;
    readAhead();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Reads the next character of the UTF-8 text, or -1 at the end. */
  private void readAhead() throws IOException {
    if (buffered - taken < MAX_WIDTH) {
      int left = buffered - taken;
      System.arraycopy(buffer, taken, buffer, 0, left);
      buffered = left + in.readNBytes(buffer, left, buffer.length - left);
      taken = 0;
    }
    if (taken == buffered) {
      ahead = -1;
      return;
    }
    ahead =
        buffer[taken] >= 0
            ? buffer[taken]
            : new String(buffer, taken, Math.min(MAX_WIDTH, buffered - taken), UTF_8)
                .codePointAt(0);
    width = ahead < 0x80 || ahead == INVALID ? 1 : Character.toString(ahead).getBytes(UTF_8).length;
    taken += width;
  }
}
