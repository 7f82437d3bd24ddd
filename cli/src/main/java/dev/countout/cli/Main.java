package dev.countout.cli;

import dev.countout.cli.command.CommandRunner;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.shell.TaskRunner;
import java.util.List;

/** The entry point of {@code cli.jar} and {@code bench.jar}. */
public final class Main implements Task {
  private final List<String> arguments;

  /** Makes the task that runs one command line. */
  public Main(String... arguments) {
    this.arguments = List.of(arguments);
  }

  public static void main(String[] arguments) {
    TaskRunner.runAndExit(new Main(arguments));
  }

  @Override
  public void run(Shell shell) {
    new CommandRunner(arguments).run(shell);
  }
}
