package dev.countout.bench;

import dev.countout.cli.command.FullForms;
import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Launch;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code bench.jar}. It runs the named commands of {@code cli.jar} too. */
@Command(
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
    return shell.run(same -> new Main().task(arguments).run(same));
  }

  private Task task(String... arguments) {
    Launch.requireLegible(List.of(arguments));
    String first = arguments.length == 0 ? "" : arguments[0];
    if (first.equals("-h") || first.equals("--help")) {
      return Arguments.printing(Overview.parser().getUsageMessage());
    }
    if (first.equals("completion") && arguments.length == 1) {
      // Release 1.0.0 completed a shell function of the second name.
      return Arguments.printing(
          Arguments.completion(Overview.parser())
              + "complete -F _complete_countout -o default countout-bench");
    }
    if (FullForms.isCommand(first)) {
      return new dev.countout.cli.Main(arguments);
    }
    CommandLine parser = Arguments.parserFor(this).setCommandName(Launch.name("bench.jar"));
    if (!(Arguments.parse(parser, arguments) instanceof Task task)) {
      throw Failure.refusal(
          "expected a command: judge, generate, validate, crosscheck, time or compare");
    }
    return shell -> {
      if (progress != null) {
        shell.forceProgress(progress);
      }
      task.run(shell);
    };
  }
}
