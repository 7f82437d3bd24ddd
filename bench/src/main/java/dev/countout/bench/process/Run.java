package dev.countout.bench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * How one run of a program went. Its two files last until the program's next run.
 *
 * @param ending why it ended
 * @param exitCode its exit code, if it ended by itself
 * @param seconds its time, less any that it spent waiting for a core
 * @param peakBytes the most resident memory that it was seen to have, or 0 if none was seen
 * @param output its standard output
 * @param errors its standard error
 */
public record Run(
    Ending ending, int exitCode, double seconds, long peakBytes, Path output, Path errors) {
  private static final int ERRORS_READ = 4096;

  /** Why a run ended. */
  public enum Ending {
    BY_ITSELF,
    TIME,
    MEMORY,
    OUTPUT
  }

  /** Returns the standard output, which must be short enough to hold. */
  public String printed() {
    return read(output, 0, Integer.MAX_VALUE);
  }

  public String beginningOfErrors() {
    return read(errors, 0, ERRORS_READ);
  }

  public String endOfErrors() {
    return read(errors, Math.max(0, errors.toFile().length() - ERRORS_READ), ERRORS_READ);
  }

  /** Returns the text of up to so many bytes of a file, from an offset within it. */
  public static String read(Path file, long offset, int length) {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(offset);
      return new String(in.readNBytes(length), UTF_8);
    } catch (IOException e) {
      throw Failure.cannotRead(file.toString(), e);
    }
  }
}
