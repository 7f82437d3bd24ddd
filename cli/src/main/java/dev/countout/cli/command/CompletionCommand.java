package dev.countout.cli.command;

import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Shell;
import dev.countout.problems.Catalogue;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.List;

/** Prints the shell completion script for the commands of a jar. */
final class CompletionCommand implements Command {
  private final Commands commands;

  CompletionCommand(Commands commands) {
    this.commands = commands;
  }

  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public List<Option> unlistedOptions() {
    return CommonOptions.ALL;
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.SETUP,
        "Print a script that completes commands in bash and zsh.",
        "completion > countout.bash",
        "completion",
        "To load it, add this line to ~/.bashrc or ~/.zshrc:\n  eval \"$(countout completion)\"");
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    arguments.requireOperands(0, 0, "no operands");
    shell.println(CompletionScript.of(commands, Catalogue.ids()).stripTrailing());
  }
}
