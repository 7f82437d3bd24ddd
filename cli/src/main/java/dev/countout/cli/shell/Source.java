package dev.countout.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/** Bytes from a file or from standard input, whose read errors are {@link Failure}s. */
public final class Source implements AutoCloseable {
  /** The name that stands for standard input or output. */
  public static final String STANDARD = "-";

  private static final long BYTES_WORTH_A_BAR = 1 << 22;

  private final InputStream in;
  private final String file;

  /** The shell that shows notes and progress, or null for a text that was in memory. */
  private final Shell shell;

  private final Charset encoding;
  private long bytesRead;
  private boolean ended;

  Source(InputStream in, String file, Charset encoding, Shell shell) {
    this.encoding = encoding;
    this.in = in;
    this.file = file;
    this.shell = shell;
  }

  /** Returns a text that is at hand already. */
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

  /** Returns the file's name, or words for standard input. */
  public String name() {
    return file.equals(STANDARD) ? "standard input" : file;
  }

  /** Tells the user something about how this source was read. */
  public void note(String message) {
    if (shell != null) {
      shell.note(message);
    }
  }

  public long bytesRead() {
    return bytesRead;
  }

  /** Returns the encoding that the user has named, or else UTF-8. */
  public Charset encoding() {
    return encoding;
  }

  /** Returns the words that put a place in this source, such as {@code in.txt, line 3}. */
  public String place(long line) {
    return (file.equals(STANDARD) ? "" : file + ", ") + "line " + line;
  }

  /** Reads at least one byte and returns how many, or returns -1 from the end on. */
  public int read(byte[] buffer, int offset, int length) {
    try {
      int count = ended ? -1 : in.read(buffer, offset, length);
      ended = count < 0;

      count(Math.max(count, 0));
      return count;
    } catch (IOException e) {
      throw Failure.cannotRead(name(), e);
    }
  }

  private void count(int bytes) {
    boolean wasLong = bytesRead > BYTES_WORTH_A_BAR;
    bytesRead += bytes;
    if (shell == null) {
      return;
    }
    if (wasLong) {
      shell.progress().accept(bytes);
    } else if (bytesRead > BYTES_WORTH_A_BAR) {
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
