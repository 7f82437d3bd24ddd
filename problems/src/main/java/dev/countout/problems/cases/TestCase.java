package dev.countout.problems.cases;

import dev.countout.problems.form.Input;
import dev.countout.queries.io.OutputFile;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An input for a program, and where it comes from.
 *
 * @param name the kind of a generated input (such as "sample", "trap" or the name of a shape), or
 *     the path of a user's file
 * @param input the input
 * @param file the user's file, if there is one; a program receives the exact bytes of this file
 */
public record TestCase(String name, Input input, Optional<Path> file) {
  public static final String SAMPLE = "sample";

  public static TestCase of(String name, Input input) {
    return new TestCase(name, input, Optional.empty());
  }

  /**
   * Returns a file that contains the input. This is the user's file if there is one. Otherwise the
   * input is written to {@code path}, and {@code path} is returned.
   */
  public Path fileOrWriteTo(Path path) {
    if (file.isEmpty()) {
      OutputFile.write(path.toString(), input::write);
    }
    return file.orElse(path);
  }
}
