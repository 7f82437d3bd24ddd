package dev.countout.cli.command;

import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.cli.shell.Task;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.io.File;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Finds the command that a command line names, parses its arguments, and runs it. */
public final class CommandRunner implements Task {
  private static final String HELP = "help";

  private final Commands commands = new Commands();
  private final List<String> words;

  public CommandRunner(List<String> words) {

    this.words = words;
  }

  @Override
  public void run(Shell shell) {
    parse().run(shell);
  }

  /** Checks the command line, and returns the task that it asks for without running it. */
  private Task parse() {
    for (String word : words) {
      // Java puts this character in place of each byte of an argument that it cannot decode.
      if (word.indexOf('\uFFFD') >= 0) {
        throw new BadInput(Visible.quoted(word) + " " + FileNames.LOCALE_ADVICE);
      }
    }
    Command root = commands.root();
    Iterator<String> rest = words.iterator();
    Arguments leading = Arguments.parseToFirstOperand(rest, acceptedBy(root));
    String name = leading.operands().isEmpty() ? "" : leading.operands().get(0);
    if (!leading.hasEndOfOptions() && name.equals(HELP) && !new File(name).exists()) {
      return help(rest.hasNext() ? rest.next() : HELP);
    }
    if (!commands.has(name) || leading.hasEndOfOptions()) {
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
        throw new BadInput(name + " has no option " + option.name() + "; remove it");
      }
    }
    Arguments arguments = Arguments.parse(following, accepted);
    arguments.inherit(leading);
    return taskOf(command, arguments);
  }

  /** Returns the task for {@code help COMMAND}, or for {@code help} alone. */
  private Task help(String name) {
    boolean isGeneral = name.equals(HELP) || name.startsWith("-");
    if (!isGeneral && !commands.has(name)) {

      throw new BadInput(
          "there is no command " + Visible.quoted(name) + "; --help lists the commands");
    }
    return helpFor(isGeneral ? commands.root() : commands.named(name));
  }

  private Task helpFor(Command command) {
    return shell -> shell.println(new HelpText(commands).of(command));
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

  private BadInput unknownOption(String option) {
    List<String> commandsWithOption =
        commands.available().stream()
            .filter(
                name ->
                    commands.named(name).options().stream().anyMatch(o -> o.name().equals(option)))
            .toList();
    return new BadInput(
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
