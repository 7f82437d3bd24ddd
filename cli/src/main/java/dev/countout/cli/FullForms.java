package dev.countout.cli;

import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Task;
import dev.countout.cli.shell.Visible;
import java.io.File;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** Parses any command line, with picocli. */
final class FullForms {
  private FullForms() {}

  static Task parse(List<String> arguments) {
    BareCommand root = new BareCommand();
    // Otherwise picocli would take numbers such as -1_000 for options.
    CommandLine parser = Arguments.parserFor(root).setUnmatchedOptionsArePositionalParams(true);
    Object named = Arguments.parse(parser, arguments.toArray(String[]::new));
    if (!(named instanceof Question question)) {
      return (Task) named;
    }
    refuseStrayOptions(root, parser);
    refuseStrayOptions(question, parser);
    if (question != root && !root.operands.isEmpty()) {
      throw Failure.refusal(Visible.quoted(root.operands.get(0)) + " must come after the command");
    }
    return new Invocation(question, root.options);
  }

  private static void refuseStrayOptions(Question question, CommandLine parser) {
    for (String operand : question.operands) {
      if (Question.looksLikeOption(operand) && !new File(operand).exists()) {
        String option = operand.split("=", 2)[0];
        List<String> owners =
            parser.getSubcommands().entrySet().stream()
                .filter(entry -> entry.getValue().getCommandSpec().optionsMap().containsKey(option))
                .map(Map.Entry::getKey)
                .toList();
        throw Failure.refusal(
            owners.isEmpty()
                ? "there is no option " + Visible.quoted(option) + "; see --help"
                : option + " has no meaning here; it goes after " + String.join(" or ", owners));
      }
    }
  }
}
