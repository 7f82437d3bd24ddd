package dev.countout.cli.command;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Shell;
import dev.countout.problems.Catalogue;
import dev.countout.queries.io.Resources;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Prints the shell completion script for bash and zsh. */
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
    shell.println(script().stripTrailing());
  }

  private String script() {
    List<String> listed =
        commands.available().stream()
            .filter(name -> commands.named(name).help().group() != Help.Group.HIDDEN)
            .toList();
    StringBuilder optionCases = new StringBuilder();
    Set<String> valueCases = new LinkedHashSet<>();
    List<String> problemCommands = new ArrayList<>();
    for (String name : listed) {
      Command command = commands.named(name);
      optionCases.append(optionCase(name, command));
      command.options().stream()
          .filter(Option::takesValue)
          .forEach(option -> valueCases.add(valueCase(option)));
      if (command.help().synopses().contains("PROBLEM")) {
        problemCommands.add(name);
      }
    }
    return Resources.text(CompletionCommand.class, "completion.bash")
        .replace("@COMMANDS@", String.join(" ", listed))
        .replace("@PROBLEM_COMMANDS@", String.join(" ", problemCommands))
        .replace("@PROBLEMS@", String.join(" ", Catalogue.ids()))
        .replace("#OPTIONS\n", optionCases + optionCase("*", commands.root()))
        .replace("#VALUES\n", String.join("", valueCases));
  }

  private static String optionCase(String pattern, Command command) {
    String names = command.options().stream().map(Option::name).collect(joining(" "));
    return "    " + pattern + ") options='" + names + " --help' ;;\n";
  }

  private static String valueCase(Option option) {
    boolean takesFile = option.label().startsWith("FILE") || option.label().startsWith("DIR");
    String choices = takesFile ? "" : String.join(" ", option.choices());
    return "    " + option.name() + ") offer='" + choices + "' ;;\n";
  }
}
