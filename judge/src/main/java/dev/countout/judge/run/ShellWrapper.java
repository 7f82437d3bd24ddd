package dev.countout.judge.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A small shell script that starts a program on Unix, outside the sandbox. It does three things
 * that Java cannot: it raises the stack limit, reports the exact processor time, and tells a signal
 * from an exit code.
 *
 * <p>The shell's own standard error goes to a log file. If a signal kills the program, the shell
 * writes a line there, such as "Segmentation fault". Then {@code times} adds two lines, and the
 * second of them has the program's user and system time.
 *
 * @param log the log file
 */
record ShellWrapper(Path log) {
  static final String SHELL = "/bin/sh";

  /** The script's name. The shell puts this name at the start of its own error messages. */
  static final String NAME = "countout-wrapper";

  private static final String SCRIPT =
      """
      exec 3>&2 2>"$1"
      shift
      (exec "$@" 2>&3 3>&-)
      code=$?
      times >&2
      exit $code
      """;

  private static final Pattern TIMES =
      Pattern.compile("(\\d+)m([\\d.]+)s (\\d+)m([\\d.]+)s\\s*\\z");

  /**
   * Returns the command that runs a program through the script. The program's arguments are passed
   * unchanged, and are never parsed by the shell.
   */
  List<String> wrap(Setup setup) {
    return Stream.concat(
            Stream.of(SHELL, "-c", setup.limitCommands() + SCRIPT, NAME, log.toString()),
            setup.command().stream())
        .toList();
  }

  /** Returns the program's processor time, or 0 if the script did not get to its end. */
  double processorSeconds() {
    Matcher times = TIMES.matcher(readLog().replace(',', '.'));
    return times.find()
        ? 60 * (number(times, 1) + number(times, 3)) + number(times, 2) + number(times, 4)
        : 0;
  }

  private static double number(Matcher matcher, int group) {
    return Double.parseDouble(matcher.group(group));
  }

  boolean sawSignal() {
    return readLog().lines().count() > 2;
  }

  /** Returns the shell's reason for not starting the program, if that is what happened. */
  static Optional<String> startFailure(int exitCode, Path errors) {
    if (exitCode != 126 && exitCode != 127) {
      return Optional.empty();
    }
    return Run.read(errors, 0, 1 << 16)
        .lines()
        .findFirst()
        .filter(line -> line.startsWith(NAME + ":"))
        .map(line -> line.substring(line.lastIndexOf(':') + 1).strip());
  }

  private String readLog() {
    return Files.exists(log) ? Run.read(log, 0, 1 << 16) : "";
  }
}
