package dev.countout.bench;

import dev.countout.bench.command.BenchCommands;
import dev.countout.cli.shell.CommandRunner;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.TaskRunner;
import java.util.List;
import java.util.Map;

/** The entry point of {@code bench.jar}. It also runs the named commands of {@code cli.jar}. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    TaskRunner.runAndExit(parser(arguments));
  }

  /** Runs one command line, and returns its exit code. */
  public static int run(Shell shell, String... arguments) {
    return TaskRunner.run(parser(arguments), shell);
  }

  static CommandRunner parser(String... arguments) {
    return new CommandRunner(
        new BenchCommands(Map.of("sample", new SampleCommand())), List.of(arguments));
  }
}
