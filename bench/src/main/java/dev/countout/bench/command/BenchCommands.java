package dev.countout.bench.command;

import dev.countout.bench.process.Platform;
import dev.countout.cli.command.CliCommands;
import dev.countout.cli.command.CompletionCommand;
import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.CommandSet;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Option;
import dev.countout.cli.shell.Shell;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The commands of {@code bench.jar}: its own, and the named commands of {@code cli.jar}. */
public final class BenchCommands implements CommandSet {
  private final CliCommands cli = new CliCommands();
  private final Map<String, Command> own = new LinkedHashMap<>();

  /**
   * Creates the set of commands. {@code extra} adds commands whose classes must stay in another
   * package.
   */
  public BenchCommands(Map<String, Command> extra) {
    own.put("judge", new JudgeCommand(Platform::current));
    own.put("generate", new GenerateCommand());
    own.put("validate", new ValidateCommand());
    own.put("crosscheck", new CrosscheckCommand());
    own.put("time", new TimeCommand());
    own.put("compare", new CompareCommand());
    own.put("completion", new CompletionCommand(this));
    own.putAll(extra);
  }

  @Override
  public String jar() {
    return "bench.jar";
  }

  @Override
  public List<String> names() {
    return Stream.concat(cli.names().stream(), own.keySet().stream()).distinct().toList();
  }

  @Override
  public Command named(String name) {
    return own.containsKey(name) ? own.get(name) : cli.named(name);
  }

  @Override
  public Command root() {
    return new NoCommand();
  }

  /**
   * The command that is used when the user names none. It provides the help for the whole program,
   * and throws an error if it is run.
   */
  private final class NoCommand implements Command {
    @Override
    public List<Option> options() {
      return cli.root().options();
    }

    @Override
    public Help help() {
      Help cliHelp = cli.root().help();
      return new Help(
          cliHelp.group(),
          cliHelp.summary(),
          "josephus 7 3 --explain\nsolve cses-2163 < input.txt\njudge cses-2163 mine.cpp",
          cliHelp.synopses(),
          cliHelp.details());
    }

    @Override
    public void run(Arguments arguments, Shell shell) {
      throw Failure.badInput(
          "expected a command, such as judge, generate, validate, crosscheck, time or compare; --help lists them all");
    }
  }
}
