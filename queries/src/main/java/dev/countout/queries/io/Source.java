package dev.countout.queries.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.function.DoubleConsumer;

/** Bytes from a file or from standard input. A read error is thrown as a {@link BadInput}. */
public final class Source implements AutoCloseable {
  /** The name that stands for standard input or output. */
  public static final String STANDARD = "-";

  /**
   * The maximum number of cases, or of lines of names, that are read from a pipe. A regular file
   * has no such limit.
   */
  public static final long MAX_PIPED_ENTRIES = 10_000_000;

  private static final long MAX_PIPED_BYTES = 256 << 20;

  /** A progress bar appears once this many bytes have been read. */
  private static final long MIN_BYTES_FOR_BAR = 1 << 22;

  private final InputStream in;
  private final String file;
  private final Charset encoding;

  /** The file on disk, which gives the size and tells a regular file from a pipe. */
  private final File device;

  private final Monitor monitor;

  /** The callback for the progress bar, or null until enough has been read to start one. */
  private DoubleConsumer progress;

  /** The bytes read so far, or null unless {@link #keepCopy} has been called. */
  private ByteArrayOutputStream copy;

  private long bytesRead;
  private boolean ended;
  private boolean knownToEnd;
  private boolean overLimit;

  Source(InputStream in, String file, File device, Charset encoding, Monitor monitor) {
    this.in = in;
    this.file = file;
    this.device = device;
    this.encoding = encoding;
    this.monitor = monitor;
  }

  /** Returns a source that reads a string. */
  public static Source of(String text) {
    return inMemory(text.getBytes(UTF_8), STANDARD, UTF_8);
  }

  private static Source inMemory(byte[] bytes, String file, Charset encoding) {
    Source source =
        new Source(new ByteArrayInputStream(bytes), file, new File(""), encoding, Monitor.NONE);
    source.knownToEnd = true;
    return source;
  }

  /** Returns the file's name, or "standard input". */
  public String name() {
    return file.equals(STANDARD) ? "standard input" : file;
  }

  /** Prints a note about how this source was read. A source in memory prints nothing. */
  public void note(String message) {
    monitor.note(message);
  }

  public long bytesRead() {
    return bytesRead;
  }

  /**
   * Throws an error if this source is a pipe or a device, and has exceeded the limit on entries or
   * bytes. The limits stop input that never ends. {@code entries} is the number of entries read so
   * far, and {@code noun} is their name in the error, such as "cases".
   */
  public void checkPipeLength(long entries, String noun) {
    checkPipeLength(entries, noun, MAX_PIPED_ENTRIES, MAX_PIPED_BYTES);
  }

  /** Does the same with lower limits, for a reader that keeps what it reads in memory. */
  public void checkPipeLength(long entries, String noun, long maxEntries, long maxBytes) {
    if (knownToEnd || (entries <= maxEntries && bytesRead <= maxBytes)) {
      return;
    }
    knownToEnd = device.isFile();
    overLimit = !knownToEnd;
    if (overLimit) {
      String limit = entries > maxEntries ? maxEntries + " " + noun : (maxBytes >> 20) + " MB";
      throw new BadInput(
          name() + " has over " + limit + " and may never end; save it as a file first");
    }
  }

  /** Returns whether {@link #checkPipeLength} has thrown its error. */
  public boolean isOverLimit() {
    return overLimit;
  }

  /** Keeps the bytes that are read from now on, so that {@link #again} can read them again. */
  public void keepCopy() {
    copy = new ByteArrayOutputStream();
  }

  /**
   * Returns a new source that reads the bytes saved since {@link #keepCopy}. It prints no notes.
   */
  public Source again() {
    return inMemory(copy.toByteArray(), file, encoding);
  }

  /** Returns the encoding given with {@code --encoding}, or UTF-8 by default. */
  public Charset encoding() {
    return encoding;
  }

  /** Returns a place in this source as an error shows it, such as {@code in.txt, line 3}. */
  public String place(long line) {
    return (file.equals(STANDARD) ? "" : file + ", ") + "line " + line;
  }

  /** Reads at least one byte and returns how many were read. Returns -1 at the end. */
  public int read(byte[] buffer, int offset, int length) {
    try {
      int count = ended ? -1 : in.read(buffer, offset, length);
      ended = count < 0;
      if (!ended && copy != null) {
        copy.write(buffer, offset, count);
      }
      countBytes(Math.max(count, 0));
      return count;
    } catch (IOException e) {
      throw BadInput.cannotRead(name(), e);
    }
  }

  private void countBytes(int bytes) {
    bytesRead += bytes;
    if (progress != null) {
      progress.accept(bytes);
    } else if (bytesRead > MIN_BYTES_FOR_BAR) {
      progress = monitor.begin("reading", (double) device.length());
    }
  }

  @Override
  public void close() {
    try {
      if (!file.equals(STANDARD)) {
        in.close();
      }
    } catch (IOException e) {
      throw BadInput.cannotRead(file, e);
    }
  }
}
