package dev.countout.cli.command;

import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import java.util.ArrayList;
import java.util.List;

/** A command of {@code cli.jar}: it reads a query, and has it answered. */
abstract class Command implements Task {
  /**
   * What {@code --help} says of a command.
   *
   * @param header its purpose, in a line
   * @param synopses each way to call it, on a line of its own
   * @param notes lines that follow those
   * @param examples lines of arguments
   */
  record Help(String header, String synopses, String notes, String examples) {}

  /** The commands that have a name, as the help lists them. */
  static final List<String> NAMES =
      List.of(
          "solve",
          "problems",
          "josephus",
          "balloons",
          "unshuffle",
          "shuffle",
          "query",
          "find-step",
          "table");

  final Options options;

  /** The flags that only this command has. */
  final List<Flag> flags = new ArrayList<>();

  /** Numbers, or one file. */
  final List<String> words = new ArrayList<>();

  Command(Options options) {
    this.options = options;
  }

  /** Returns the command of that name, or the bare one for any other word. */
  static Command named(String name, Options options) {
    // As an Object, so that the JVM's verifier need not load the commands that are not named.
    Object command =
        switch (name) {
          case "solve" -> new SolveCommand(options);
          case "problems" -> new ProblemsCommand(options);
          case "josephus" -> new JosephusCommand(options);
          case "balloons" -> new BalloonsCommand(options);
          case "unshuffle" -> new UnshuffleCommand(options);
          case "shuffle" -> new ShuffleCommand(options);
          case "query" -> new QueryCommand(options);
          case "find-step" -> new FindStepCommand(options);
          case "table" -> new TableCommand(options);
          default -> new BareCommand(options);
        };
    return (Command) command;
  }

  abstract Help help();

  abstract void answer(Operands operands, Answerer answerer);

  /** Returns the heap that holding and solving an input takes, for each of its words. */
  double bytesPerWord() {
    return options.implementation().bytesPerValue;
  }

  /** Returns this command's or a common flag, or null if there is none of that name. */
  final Flag flag(String name) {
    List<Flag> all = new ArrayList<>(flags);
    all.addAll(options.flags);
    for (Flag flag : all) {
      if (flag.name.equals(name)) {
        return flag;
      }
    }
    return null;
  }

  @Override
  public final void run(Shell shell) {
    options.applyTo(shell);
    shell.expectHeapPerWord(bytesPerWord());
    try (Operands operands = new Operands(words, shell);
        Answerer answerer = new Answerer(options, shell)) {
      try {
        answer(operands, answerer);
        answerer.deliver();
      } catch (Failure failure) {
        if (failure.exit() != Exit.ANSWERED) {
          throw failure;
        }
        answerer.deliverPage(); // The answer's reader has had enough, but the page is still wanted.
      }
    }
  }
}
