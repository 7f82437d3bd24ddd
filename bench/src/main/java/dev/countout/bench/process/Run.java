package dev.countout.bench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * How one run of a program went.
 *
 * @param ending why it ended
 * @param exitCode its exit code, if it ended by itself
 * @param output the file that holds its standard output, until the next run
 * @param errors the end of its standard error
 */
public record Run(Ending ending, int exitCode, Path output, String errors) {
  /** Why a run ended. */
  public enum Ending {
    BY_ITSELF,
    TIME,
    OUTPUT
  }

  /** Returns the standard output, which must be short enough to hold. */
  public String printed() {
    try {
      return new String(Files.readAllBytes(output), UTF_8);
    } catch (IOException e) {
      throw Failure.cannotRead(output.toString(), e);
    }
  }
}
