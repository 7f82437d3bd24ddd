package dev.countout.cli.command;

import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Launch;
import dev.countout.cli.shell.Task;
import dev.countout.cli.shell.Visible;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** Parses any command line with picocli, which also words the help and the mistakes. */
public final class FullForms {

  private FullForms() {}

  public static Task parse(List<String> arguments) {
    CommandSpec root = commands();
    Command bare = (Command) root.userObject();
    // Otherwise picocli would take numbers such as -1_000 for options.
    CommandLine parser = Arguments.parserFor(root).setUnmatchedOptionsArePositionalParams(true);
    Task task = (Task) Arguments.parse(parser, arguments.toArray(String[]::new));
    if (task instanceof Command) {
      for (ParseResult part = parser.getParseResult(); part != null; part = part.subcommand()) {
        fill((Command) part.commandSpec().userObject(), part, root);
      }
      if (task != bare && !bare.words.isEmpty()) {
        throw Failure.refusal(Visible.quoted(bare.words.get(0)) + " must come after the command");
      }
    }
    return task;
  }

  public static boolean isCommand(String word) {
    return Command.NAMES.contains(word);
  }

  /** Returns the model of every command of {@code cli.jar}. */
  public static CommandSpec commands() {
    Options options = new Options();
    CommandSpec root = specOf(Command.named("", options)).name("countout");
    root.usageMessage().commandListHeading("%nCommands (each has its own --help):%n");
    for (String name : Command.NAMES) {
      root.addSubcommand(name, specOf(Command.named(name, options)));
    }
    return root;
  }

  private static CommandSpec specOf(Command command) {
    String program = Launch.name("cli.jar") + " ";
    CommandSpec spec = CommandSpec.wrapWithoutInspection(command);
    Command.Help help = command.help();
    spec.usageMessage()
        .header(help.header())
        .customSynopsis(program + help.synopses().replace("\n", "%n       " + program))
        .description(help.notes().isEmpty() ? "" : "%n" + help.notes().replace("\n", "%n") + "%n")
        .sortOptions(false)
        .footerHeading("%nExamples:%n")
        .footer("  " + program + help.examples().replace("\n", "%n  " + program));
    for (Flag flag : command.flags) {
      spec.addOption(specOf(flag));
    }
    for (Flag flag : command.options.flags) {
      spec.addOption(specOf(flag));
    }
    return spec.addPositional(
        PositionalParamSpec.builder().type(String[].class).arity("0..*").hidden(true).build());
  }

  private static OptionSpec specOf(Flag flag) {
    OptionSpec.Builder option = OptionSpec.builder(flag.name).description(flag.help);
    if (flag.label != null) {
      option
          .paramLabel(flag.label)
          .type(flag.isRepeatable() ? String[].class : String.class)
          .arity("1");
    }
    return (flag.choices.isEmpty() ? option : option.completionCandidates(flag.choices)).build();
  }

  private static void fill(Command command, ParseResult parsed, CommandSpec root) {
    for (OptionSpec option : parsed.matchedOptions()) {
      Object value = option.getValue();
      if (!Boolean.FALSE.equals(value)) {
        Stream.of(value instanceof String[] many ? many : new String[] {value.toString()})
            .forEach(command.flag(option.longestName())::set);
      }
    }
    for (String word : parsed.commandSpec().positionalParameters().get(0).originalStringValues()) {
      if (Flag.looksLikeOne(word) && !new File(word).exists()) {
        throw strayOption(word.split("=", 2)[0], root);
      }
      command.words.add(word);
    }
  }

  private static Failure strayOption(String option, CommandSpec root) {
    List<String> owners =
        Command.NAMES.stream()
            .filter(
                name -> root.subcommands().get(name).getCommandSpec().findOption(option) != null)
            .toList();
    return Failure.refusal(
        owners.isEmpty()
            ? "there is no option " + Visible.quoted(option) + "; see --help"
            : option + " has no meaning here; it goes after " + Visible.anyOf(owners));
  }
}
