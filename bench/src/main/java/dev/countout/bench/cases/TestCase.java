package dev.countout.bench.cases;

import dev.countout.cli.form.Input;
import dev.countout.cli.shell.OutputFile;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An input for a program, and where it comes from.
 *
 * @param name sample, trap or the name of a shape; or a user's file
 * @param input the input
 * @param file the user's file, if there is one; a program is given its bytes unchanged
 */
public record TestCase(String name, Input input, Optional<Path> file) {
  public static final String SAMPLE = "sample";

  public static TestCase of(String name, Input input) {
    return new TestCase(name, input, Optional.empty());
  }

  /**
   * Returns the user's file. If there is none, writes the input to {@code path} and returns that.
   */
  public Path fileOrWriteTo(Path path) {
    if (file.isEmpty()) {
      OutputFile.write(path.toString(), input::write);
    }
    return file.orElse(path);
  }
}
