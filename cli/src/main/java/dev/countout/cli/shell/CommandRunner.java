package dev.countout.cli.shell;

import java.io.File;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Finds the command that a command line names, parses its arguments, and runs it. */
public final class CommandRunner implements Task {
  private static final String HELP = "help";

  private final CommandSet commands;
  private final List<String> words;

  public CommandRunner(CommandSet commands, List<String> words) {
    this.commands = commands;
    this.words = words;
  }

  @Override
  public void run(Shell shell) {
    parse().run(shell);
  }

  /** Checks the command line, and returns the task that it asks for without running it. */
  public Task parse() {
    Launch.requireLegible(words);
    Command root = commands.root();
    Iterator<String> rest = words.iterator();
    Arguments leading = Arguments.parseToFirstOperand(rest, acceptedBy(root));
    String name = leading.operands().isEmpty() ? "" : leading.operands().get(0);
    if (!leading.hasEndOfOptions() && !commands.names().contains(name)) {
      if (name.equals(HELP) && !new File(name).exists()) {
        return help(rest.hasNext() ? rest.next() : HELP);
      }
      checkNotInOtherJar(name);
    }
    if (!commands.names().contains(name) || leading.hasEndOfOptions()) {
      return taskOf(root, Arguments.parse(words, acceptedBy(root)));
    }
    List<String> following = new ArrayList<>();
    while (rest.hasNext()) {
      following.add(rest.next());
    }
    Command command = commands.named(name);
    List<Option> accepted = acceptedBy(command);
    for (Option option : leading.options()) {
      if (!accepted.contains(option)) {
        throw Failure.badInput(name + " has no option " + option.name() + "; remove it");
      }
    }
    Arguments arguments = Arguments.parse(following, accepted);
    arguments.inherit(leading);
    return taskOf(command, arguments);
  }

  /** Returns the task for {@code help COMMAND}, or for {@code help} alone. */
  private Task help(String name) {
    boolean isGeneral = name.equals(HELP) || name.startsWith("-");
    if (!isGeneral && !commands.names().contains(name)) {
      checkNotInOtherJar(name);
      throw Failure.badInput(
          "there is no command " + Visible.quoted(name) + "; --help lists the commands");
    }
    return helpFor(isGeneral ? commands.root() : commands.named(name));
  }

  private Task helpFor(Command command) {
    return shell -> shell.println(new HelpText(commands).of(command));
  }

  private void checkNotInOtherJar(String name) {
    if (commands.namesOnlyInBenchJar().contains(name) && !new File(name).isFile()) {
      throw Failure.badInput(
          "%s is a command of bench.jar; run java -jar bench.jar %s, or countout %s"
              .formatted(name, name, name));
    }
  }

  private static List<Option> acceptedBy(Command command) {
    List<Option> options = new ArrayList<>(command.options());
    options.addAll(command.unlistedOptions());
    options.add(Arguments.HELP);
    options.add(Arguments.VERSION);
    return options;
  }

  private Task taskOf(Command command, Arguments arguments) {
    if (arguments.has(Arguments.HELP)) {
      return helpFor(command);
    }
    if (arguments.has(Arguments.VERSION)) {
      return shell -> shell.println("countout " + HelpText.version());
    }
    for (String word : arguments.unknownOptions()) {
      if (!new File(word).exists()) {
        throw unknownOption(Arguments.optionName(word));
      }
    }
    return new Call(command, arguments);
  }

  private Failure unknownOption(String option) {
    List<String> commandsWithOption =
        commands.names().stream()
            .filter(
                name ->
                    commands.named(name).options().stream().anyMatch(o -> o.name().equals(option)))
            .toList();
    return Failure.badInput(
        commandsWithOption.isEmpty()
            ? "there is no option " + Visible.quoted(option) + "; see --help"
            : option
                + " cannot be used here; put it after the command "
                + Visible.anyOf(commandsWithOption));
  }

  private record Call(Command command, Arguments arguments) implements Task {
    @Override
    public void run(Shell shell) {
      ShellOptions.apply(arguments, shell);
      command.run(arguments, shell);
    }
  }
}
