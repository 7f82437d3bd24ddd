package dev.countout.judge;

import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import dev.countout.judge.run.Streams;
import dev.countout.problems.Channels;
import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.TempFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a solution is called on one input: with the input on standard input, in its arguments or in a
 * file. The judge, the sanitizers and the replay all call it in this way.
 *
 * @param channels what the problem says about that
 * @param test the input
 */
public record Call(Channels channels, TestCase test) {
  /** The most values that are passed as arguments. Systems limit the length of a command line. */
  private static final int MAX_ARGUMENTS = 20_000;

  /** Runs a program, and passes the run to {@code reader} while its output still exists. */
  <T> T run(Program program, TempFolder folder, Limits limits, Function<Run, T> reader) {
    Path input = test.fileOrWriteTo(folder.file("in"));
    Streams streams =
        new Streams(
            Optional.of(channels.readsStandardInput() ? input : folder.newFile()),
            channels.inputFile().map(name -> Map.of(name, input)).orElse(Map.of()),
            channels.outputFile());
    return program.withArguments(arguments()).run(streams, limits, reader);
  }

  public List<String> arguments() {
    if (!channels.usesArguments()) {
      return List.of();
    }
    if (test.input().length() > MAX_ARGUMENTS) {
      throw new BadInput(
          "an input has over "
              + MAX_ARGUMENTS
              + " values, which is too many to pass as arguments; lower the limits, or give --max-size");
    }
    return List.of(test.input().text().strip().split("[\\s,]+", -1));
  }
}
