package dev.countout.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/** Bytes from a file or from standard input. A read error is thrown as a {@link Failure}. */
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

  /** The shell that shows notes and progress, or null if this source reads from memory. */
  private final Shell shell;

  /** The bytes read so far, or null unless {@link #keepCopy} has been called. */
  private ByteArrayOutputStream copy;

  private long bytesRead;
  private boolean ended;
  private boolean knownToEnd;
  private boolean overLimit;

  Source(InputStream in, String file, Charset encoding, Shell shell) {
    this.encoding = encoding;
    this.in = in;
    this.file = file;
    this.shell = shell;
  }

  /** Returns a source that reads a string. */
  public static Source of(String text) {
    return new Source(new ByteArrayInputStream(text.getBytes(UTF_8)), STANDARD, UTF_8, null);
  }

  static Source ofFile(String file, Charset encoding, Shell shell) {
    try {
      return new Source(new FileInputStream(file), file, encoding, shell);
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    }
  }

  /** Returns the file's name, or "standard input". */
  public String name() {
    return file.equals(STANDARD) ? "standard input" : file;
  }

  /** Prints a note about how this source was read. A source in memory prints nothing. */
  public void note(String message) {
    if (shell != null) {
      shell.note(message);
    }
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
    if (knownToEnd || (entries <= MAX_PIPED_ENTRIES && bytesRead <= MAX_PIPED_BYTES)) {
      return;
    }
    knownToEnd = shell == null || shell.inputs().isRegularFile(file);
    overLimit = !knownToEnd;
    if (overLimit) {
      String limit =
          entries > MAX_PIPED_ENTRIES
              ? MAX_PIPED_ENTRIES + " " + noun
              : (MAX_PIPED_BYTES >> 20) + " MB";
      throw Failure.badInput(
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
    return new Source(new ByteArrayInputStream(copy.toByteArray()), file, encoding, null);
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
      throw Failure.cannotRead(name(), e);
    }
  }

  private void countBytes(int bytes) {
    boolean barStarted = bytesRead > MIN_BYTES_FOR_BAR;
    bytesRead += bytes;
    if (shell == null) {
      return;
    }
    if (barStarted) {
      shell.progress().accept(bytes);
    } else if (bytesRead > MIN_BYTES_FOR_BAR) {
      shell.begin("reading", file.equals(STANDARD) ? 0 : (double) new File(file).length());
    }
  }

  @Override
  public void close() {
    try {
      if (!file.equals(STANDARD)) {
        in.close();
      }
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    }
  }
}
