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
  private final Progress progress;
  private final Charset encoding;
  private long bytesRead;
  private boolean ended;

  Source(InputStream in, String file, Charset encoding, Progress progress) {
    this.encoding = encoding;
    this.in = in;
    this.file = file;
    this.progress = progress;
  }

  /** Returns a text that is at hand already. */
  public static Source of(String text) {
    return new Source(new ByteArrayInputStream(text.getBytes(UTF_8)), STANDARD, UTF_8, null);
  }

  static Source ofFile(String file, Charset encoding, Progress progress) {
    try {
      return new Source(new FileInputStream(file), file, encoding, progress);
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    }
  }

  /** Returns the file's name, or words for standard input. */
  public String name() {
    return file.equals(STANDARD) ? "standard input" : file;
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
    if (progress == null) {
      return;
    }
    if (wasLong) {
      progress.accept(bytes);
    } else if (bytesRead > BYTES_WORTH_A_BAR) {
      progress.begin("reading", file.equals(STANDARD) ? 0 : (double) new File(file).length());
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
