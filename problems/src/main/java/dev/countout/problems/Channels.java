package dev.countout.problems;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Visible;
import java.util.Optional;

/**
 * Where a program gets its input and puts its output: the keys {@code input-from} and {@code
 * output-to}. By default it uses its standard streams.
 *
 * @param usesArguments whether it gets the input's values as its arguments
 * @param inputFile the file in its working folder that holds the input
 * @param outputFile the file in its working folder that it must write
 */
public record Channels(
    boolean usesArguments, Optional<String> inputFile, Optional<String> outputFile) {
  static Channels parse(ProblemFile file) {
    String from = file.read("input-from", "stdin");
    boolean usesArguments = from.equalsIgnoreCase("arguments");
    Optional<String> input =
        usesArguments
            ? Optional.empty()
            : fileName(
                from, "stdin", "standard input", "arguments, or a plain file name such as ring.in");
    Optional<String> output =
        fileName(
            file.read("output-to", "stdout"),
            "stdout",
            "standard output",
            "a plain file name such as ring.out");
    if (output.isPresent() && output.equals(input)) {
      throw new BadInput("the input and the output must be different files");
    }
    return new Channels(usesArguments, input, output);
  }

  private static Optional<String> fileName(
      String value, String stream, String streamInWords, String expected) {
    if (value.equalsIgnoreCase(stream) || value.equalsIgnoreCase(streamInWords)) {
      return Optional.empty();
    }
    if (!value.matches("\\w[\\w.-]{0,99}") || value.matches("(?i)arg(s|v|uments?)")) {
      throw new BadInput("found " + Visible.quoted(value) + ", expected " + expected);
    }
    return Optional.of(value);
  }

  public boolean readsStandardInput() {
    return !usesArguments && inputFile.isEmpty();
  }

  public boolean usesFiles() {
    return inputFile.isPresent() || outputFile.isPresent();
  }
}
