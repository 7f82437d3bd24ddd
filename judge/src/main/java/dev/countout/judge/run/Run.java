package dev.countout.judge.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The result of one run of a program. Its two files are deleted when {@link Program#run} returns.
 *
 * @param ending why the run ended
 * @param exitCode the program's exit code, if it exited by itself
 * @param killedBySignal whether a signal is known to have caused that exit code
 * @param seconds its processor time, or its wall-clock time if the system does not report processor
 *     time
 * @param clockSeconds its wall-clock time
 * @param peakBytes the peak resident memory that was measured, or 0 if none was measured
 * @param output its standard output
 * @param errors its standard error
 */
public record Run(
    Ending ending,
    int exitCode,
    boolean killedBySignal,
    double seconds,
    double clockSeconds,
    long peakBytes,
    Path output,
    Path errors) {
  /** The maximum number of bytes of standard error that are read at once. */
  private static final int MAX_ERROR_BYTES = 1 << 18;

  /** Why a run ended: the program exited or crashed, or it exceeded one of its limits. */
  public enum Ending {
    EXITED,
    PROCESSOR_TIME,
    CLOCK_TIME,
    MEMORY,
    OUTPUT,
    FILE_SIZE,
    PROCESSES,
    /** It exited with code 0, but did not write the file that was to be its output. */
    NO_OUTPUT_FILE
  }

  /**
   * Returns this run with a file as its output. A link does not count, since it could lead
   * anywhere.
   */
  Run withOutput(Path file, Path emptyFile, Limits limits) {
    boolean exists = Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.isReadable(file);
    Ending end =
        !exists && succeeded()
            ? Ending.NO_OUTPUT_FILE
            : exists && file.toFile().length() > limits.outputBytes() ? Ending.OUTPUT : ending;
    return new Run(
        end,
        exitCode,
        killedBySignal,
        seconds,
        clockSeconds,
        peakBytes,
        exists ? file : emptyFile,
        errors);
  }

  public boolean succeeded() {
    return ending == Ending.EXITED && exitCode == 0;
  }

  /** Returns the whole standard output. */
  public String printed() {
    return read(output, 0, Integer.MAX_VALUE);
  }

  public String beginningOfErrors() {
    return read(errors, 0, MAX_ERROR_BYTES);
  }

  public String endOfErrors() {
    return read(errors, Math.max(0, errors.toFile().length() - MAX_ERROR_BYTES), MAX_ERROR_BYTES);
  }

  /** Returns up to {@code length} bytes of a file as text, starting at {@code offset}. */
  public static String read(Path file, long offset, int length) {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(offset);
      return new String(in.readNBytes(length), UTF_8);
    } catch (IOException e) {
      throw BadInput.cannotRead(file.toString(), e);
    }
  }
}
