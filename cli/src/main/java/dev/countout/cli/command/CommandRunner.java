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
import java.util.List;
import java.util.ListIterator;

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
    for (String word : words) {
      // Java puts this character in place of each byte of an argument that it cannot decode.
      if (word.indexOf('\uFFFD') >= 0) {
        throw new BadInput(Visible.quoted(word) + " " + FileNames.LOCALE_ADVICE);
      }
    }
    Command root = commands.root();
    ListIterator<String> rest = words.listIterator();
    Arguments leading = Arguments.parseToFirstOperand(rest, acceptedBy(root));
    String name =
        leading.operands().isEmpty() || leading.hasEndOfOptions() ? "" : leading.operands().get(0);
    if (name.equals(HELP) && !new File(name).exists()) {
      shell.println(new HelpText(commands).of(helpTopic(rest.hasNext() ? rest.next() : HELP)));
    } else if (commands.has(name)) {
      Command command = commands.named(name);
      List<Option> accepted = acceptedBy(command);
      for (Option option : leading.options()) {
        if (!accepted.contains(option)) {
          throw new BadInput(name + " has no option " + option.name() + "; remove it");
        }
      }
      Arguments arguments =
          Arguments.parse(words.subList(rest.nextIndex(), words.size()), accepted);
      arguments.inherit(leading);
      run(command, arguments, shell);
    } else {
      run(root, Arguments.parse(words, acceptedBy(root)), shell);
    }
  }

  private void run(Command command, Arguments arguments, Shell shell) {
    if (arguments.has(Arguments.HELP)) {
      shell.println(new HelpText(commands).of(command));
    } else if (arguments.has(Arguments.VERSION)) {
      shell.println("countout " + HelpText.version());
    } else {
      for (String word : arguments.unknownOptions()) {
        if (!new File(word).exists()) {
          throw unknownOption(Arguments.optionName(word));
        }
      }
      ShellOptions.apply(arguments, shell);
      command.run(arguments, shell);
    }
  }

  /** Returns the command that {@code help NAME} describes. */
  private Command helpTopic(String name) {
    if (name.equals(HELP) || name.startsWith("-")) {
      return commands.root();
    }
    if (!commands.has(name)) {
      throw new BadInput(
          "there is no command " + Visible.quoted(name) + "; --help lists the commands");
    }
    return commands.named(name);
  }

  private static List<Option> acceptedBy(Command command) {
    List<Option> options = new ArrayList<>(command.options());
    options.addAll(command.unlistedOptions());
    options.add(Arguments.HELP);
    options.add(Arguments.VERSION);
    return options;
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
}
