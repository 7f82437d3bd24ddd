package dev.countout.cli.shell;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Bytes from a file or from standard input, whose read errors are {@link Failure}s. */
public final class Source implements AutoCloseable {
  /** The name that stands for standard input or output. */
  public static final String STANDARD = "-";

  private static final long BYTES_WORTH_A_BAR = 1 << 22;
  private static final long MAX_COUNTING_NANOS = 3_000_000_000L;

  private final InputStream in;
  private final String file;
  private final Progress progress;
  private long bytesRead;
  private boolean ended;

  private Source(InputStream in, String file, Progress progress) {
    this.in = in;
    this.file = file;
    this.progress = progress;
  }

  /** Opens a file, or for {@link #STANDARD} the input that is to hold what is {@code awaited}. */
  public static Source open(String file, Shell shell, String awaited) {
    if (file.equals(STANDARD)) {
      return new Source(shell.input(awaited), file, shell.progress());
    }
    try {
      return new Source(new FileInputStream(file), file, shell.progress());
    } catch (IOException e) {
      throw Failure.cannotRead(file, e);
    }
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
      throw Failure.cannotRead(file.equals(STANDARD) ? "standard input" : file, e);
    }
  }

  private void count(int bytes) {
    if (bytesRead > BYTES_WORTH_A_BAR) {
      progress.accept(bytes);
    } else if (bytesRead + bytes > BYTES_WORTH_A_BAR) {
      progress.begin("reading", file.equals(STANDARD) ? 0 : (double) new File(file).length());
    }
    bytesRead += bytes;
  }

  /** Returns the bytes in the whole text. Standard input is read on for this, but not for ever. */
  long measure() {
    if (!file.equals(STANDARD)) {
      return Math.max(bytesRead, new File(file).length());
    }
    byte[] discarded = new byte[1 << 16];
    long start = System.nanoTime();
    while (!ended && System.nanoTime() - start < MAX_COUNTING_NANOS) {
      read(discarded, 0, discarded.length);
    }
    return bytesRead;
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
