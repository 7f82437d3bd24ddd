package dev.countout.cli.command;

import static java.util.stream.Collectors.joining;

import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.queries.io.Resources;
import dev.countout.queries.text.Option;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Fills in the completion script for bash and zsh with the commands and options of a jar. */
final class CompletionScript {
  private CompletionScript() {}

  /** Returns the script. It offers {@code problemIds} where a command expects a problem. */
  static String of(Commands commands, List<String> problemIds) {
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
    return Resources.text(CompletionScript.class, "completion.bash")
        .replace("@COMMANDS@", String.join(" ", listed))
        .replace("@PROBLEM_COMMANDS@", String.join(" ", problemCommands))
        .replace("@PROBLEMS@", String.join(" ", problemIds))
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
