package dev.countout.bench.judge;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;

/** Reads a file one word at a time, in constant memory, and keeps track of each word's position. */
final class WordScanner implements AutoCloseable {
  /** A word longer than this is returned in several pieces. */
  private static final int MAX_LENGTH = 200;

  private final InputStream in;
  private final IntPredicate isGap;
  private int ahead;
  private long offset;
  private long lineAhead = 1;

  /** The byte offset of the last word read, or the file's length once the end is reached. */
  long start;

  long line = 1;
  long numberInLine;
  long number;

  WordScanner(Path file, IntPredicate isGap) throws IOException {
    this.isGap = isGap;
    in = new BufferedInputStream(Files.newInputStream(file));
    ahead = in.read();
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
    int taken = ahead;
    advance();
    return taken;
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
    ahead = in.read();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
