package dev.countout.bench.cases;

import dev.countout.cli.form.Input;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An input for a program, and where it comes from.
 *
 * @param name sample, trap or the name of a shape; or a user's file
 * @param input the input
 * @param file the file whose very bytes the program is to get, if there is one
 */
public record TestCase(String name, Input input, Optional<Path> file) {
  public static final String SAMPLE = "sample";

  public static TestCase of(String name, Input input) {
    return new TestCase(name, input, Optional.empty());
  }
}
