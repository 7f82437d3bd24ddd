package dev.countout.problems.compare;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntPredicate;

/**
 * Reads an output one word at a time, in constant memory, and keeps track of each word's position.
 */
final class WordScanner implements AutoCloseable {
  /** A word longer than this is returned in several pieces. */
  private static final int MAX_LENGTH = 200;

  private final InputStream in;
  private final IntPredicate isGap;
  private final byte[] buffer = new byte[1 << 13];
  private int buffered;
  private int taken;
  private int ahead;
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
    ahead = readByte();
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
      word.append((char) ahead);
      advance();
    }
    return word.toString();
  }

  /** Returns the next byte that is not a gap between words, or -1 at the end. */
  int nextByte() throws IOException {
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
    offset += ahead >= 0 ? 1 : 0;
    ahead = readByte();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private int readByte() throws IOException {
    if (taken == buffered) {
      buffered = in.readNBytes(buffer, 0, buffer.length);
      taken = 0;
    }
    return taken < buffered ? buffer[taken++] & 0xFF : -1;
  }
}
