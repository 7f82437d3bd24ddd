package dev.countout.judge.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.countout.judge.run.RunSummary.Ending;
import dev.countout.queries.io.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The result of one run of a program. Its two files are deleted when {@link Program#run} returns.
 *
 * @param summary how it ended, and what it used
 * @param output its standard output
 * @param errors its standard error
 */
public record Run(RunSummary summary, Path output, Path errors) {
  /** The maximum number of bytes of standard error that are read at once. */
  private static final int MAX_ERROR_BYTES = 1 << 18;

  /** Returns this run with a file as its output. A link does not count: it could lead anywhere. */
  Run withOutput(Path file, Path emptyFile, Limits limits) {
    boolean exists = Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.isReadable(file);
    Ending end =
        !exists && succeeded()
            ? Ending.NO_OUTPUT_FILE
            : exists && file.toFile().length() > limits.outputBytes()
                ? Ending.OUTPUT
                : summary.ending();
    return new Run(summary.withEnding(end), exists ? file : emptyFile, errors);
  }

  public boolean succeeded() {
    return summary.succeeded();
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
