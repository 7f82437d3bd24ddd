package dev.countout.judge;

import dev.countout.judge.build.CommandLines;
import dev.countout.judge.build.Solution;
import dev.countout.judge.run.Isolation;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Run;
import dev.countout.judge.run.Streams;
import dev.countout.judge.run.TempFolder;
import dev.countout.problems.Channels;
import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.BadInput;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * How a solution is called on one input: with the input on standard input, in its arguments or in a
 * file. The judge, the sanitizers and the replay all call it in this way.
 *
 * @param channels what the problem says about that
 * @param solution the solution
 * @param test the input
 */
public record Call(Channels channels, Solution solution, TestCase test) {
  /** The folder in which a replay runs a program that needs a working folder of its own. */
  private static final String REPLAY_FOLDER = "a.run";

  /** The most values that are passed as arguments. Systems limit the length of a command line. */
  private static final int MAX_ARGUMENTS = 20_000;

  /** Runs the solution, and passes the run to {@code reader} while its output still exists. */
  <T> T run(TempFolder folder, Limits limits, Function<Run, T> reader) {
    Path input = test.fileOrWriteTo(folder.file("in"));
    Streams streams =
        new Streams(
            Optional.of(channels.readsStandardInput() ? input : folder.newFile()),
            channels.inputFile().map(name -> Map.of(name, input)).orElse(Map.of()),
            channels.outputFile());
    return solution.program().withArguments(arguments()).run(streams, limits, reader);
  }

  private List<String> arguments() {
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

  /**
   * Returns the shell commands that repeat this call. The input is pasted, unless it is in a file.
   */
  public List<String> replay(Optional<String> inputFile) {
    List<String> lines = new ArrayList<>(solution.commands().setUp());
    Map<String, Path> links = solution.program().isolation().map(Isolation::links).orElse(Map.of());
    String command = solution.commands().run();
    String arguments = channels.usesArguments() ? " " + CommandLines.quoted(arguments()) : "";
    if (links.isEmpty() && !channels.usesFiles()) {
      command += arguments;
    } else {
      lines.add("mkdir -p " + REPLAY_FOLDER);
      links.forEach(
          (name, target) ->
              lines.add(
                  "mkdir -p "
                      + new File(REPLAY_FOLDER, name).getParent()
                      + " && ln -sf "
                      + target
                      + " "
                      + inFolder(name)));
      command =
          "(cd " + REPLAY_FOLDER + " && " + solution.commands().runAfterCd() + arguments + ")";
    }
    channels
        .inputFile()
        .ifPresent(name -> lines.add(fed("cat", inputFile) + " > " + inFolder(name)));
    channels.outputFile().ifPresent(name -> lines.add("rm -f " + inFolder(name)));
    String run = channels.readsStandardInput() ? fed(command, inputFile) : command + " < /dev/null";
    long stack = solution.program().stackKilobytes();
    lines.add(
        solution.usesSystemStack() && stack > 0 ? "(ulimit -s " + stack + "; " + run + ")" : run);
    channels.outputFile().ifPresent(name -> lines.add("cat " + inFolder(name)));
    return lines;
  }

  /** Returns a command with the input as its standard input. */
  private String fed(String command, Optional<String> inputFile) {
    return inputFile
        .map(file -> command + " < " + CommandLines.quoted(file))
        .orElseGet(() -> CommandLines.piped(test.input().text(), command));
  }

  private static String inFolder(String name) {
    return REPLAY_FOLDER + "/" + name;
  }
}
