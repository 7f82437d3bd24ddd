package dev.countout.bench;

import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code bench.jar}. */
@Command(
    name = "countout-bench",
    header = "Checks and times Countout's solvers, and judges other programs.",
    customSynopsis = "java -jar bench.jar COMMAND ...",
    description = {"", "PROBLEM is an id that the command problems lists.", ""},
    commandListHeading = "%nCommands (each has its own --help):%n",
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar bench.jar judge cses-2163 mine.cpp",
      "  java -jar bench.jar time josephus --quick"
    },
    subcommands = {
      JudgeCommand.class,
      GenerateCommand.class,
      ValidateCommand.class,
      CrosscheckCommand.class,
      TimeCommand.class,
      CompareCommand.class,
      SampleCommand.class
    })
public final class Main {
  @Option(
      names = "--progress",
      negatable = true,
      scope = ScopeType.INHERIT,
      description = "Show a bar during long work. The default is to do so on a terminal.")
  Boolean progress;

  Main() {}

  public static void main(String[] arguments) {
    Shell.exit(run(Shell.ofProcess(), arguments));
  }

  /** Runs one command line, and returns its exit code. */
  public static int run(Shell shell, String... arguments) {
    return shell.run(same -> new Main().dispatch(same, arguments));
  }

  private void dispatch(Shell shell, String... arguments) {
    if (!(Arguments.parse(Arguments.parserFor(this), arguments) instanceof Task task)) {
      throw Failure.refusal(
          "expected a command: judge, generate, validate, crosscheck, time or compare");
    }
    if (progress != null) {
      shell.forceProgress(progress);
    }
    task.run(shell);
  }
}
