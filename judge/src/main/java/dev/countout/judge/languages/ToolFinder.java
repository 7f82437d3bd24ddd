package dev.countout.judge.languages;

import dev.countout.judge.run.Platform;
import dev.countout.judge.run.Program;
import dev.countout.judge.run.Run;
import dev.countout.queries.io.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the user's compilers and interpreters, and asks them where they really live. They are asked
 * outside the sandbox, in the user's environment, since that is how pyenv, rustup and the like
 * choose a version.
 *
 * @param platform the computer
 */
record ToolFinder(Platform platform) {
  private static final double MAX_SECONDS = 60;

  /** Returns the path of a tool that has one of these names. Throws an error if there is none. */
  Path find(String... names) {
    return platform
        .find(List.of(names))
        .orElseThrow(() -> new BadInput(names[0] + " is not installed, or is not on the PATH"));
  }

  /** Returns the lines that a tool prints, or none if it fails. */
  List<String> ask(Path tool, String... arguments) {
    return ask(Run::printed, tool, arguments);
  }

  /** Does the same for the text that {@code stream} takes from the run. */
  List<String> ask(Function<Run, String> stream, Path tool, String... arguments) {
    List<String> command = Stream.concat(Stream.of(tool.toString()), Stream.of(arguments)).toList();
    return Program.runTool(
        command,
        MAX_SECONDS,
        run -> run.succeeded() ? stream.apply(run).lines().toList() : List.of());
  }

  /** Returns the paths among some lines: those that are absolute and exist. */
  static List<Path> paths(List<String> lines) {
    return lines.stream()
        .map(File::new)
        .filter(file -> file.isAbsolute() && file.exists())
        .map(File::toPath)
        .toList();
  }

  static Path realPath(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw BadInput.cannotRead(path.toString(), e);
    }
  }
}
