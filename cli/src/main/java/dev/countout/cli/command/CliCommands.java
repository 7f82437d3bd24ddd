package dev.countout.cli.command;

import dev.countout.cli.query.QueryType;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.CommandSet;
import java.util.List;

/** The commands of {@code cli.jar}. */
public final class CliCommands implements CommandSet {
  private static final List<String> NAMES =
      List.of(
          "solve",
          "problems",
          "josephus",
          "balloons",
          "unshuffle",
          "shuffle",
          "query",
          "find-step",
          "table",
          "completion");

  @Override
  public String jar() {
    return "cli.jar";
  }

  @Override
  public List<String> names() {
    return NAMES;
  }

  @Override
  public Command named(String name) {
    return switch (name) {
      case "solve" -> new SolveCommand();
      case "problems" -> new ProblemsCommand();
      case "query" -> new QueryCommand();
      case "table" -> new TableCommand();
      case "completion" -> new CompletionCommand(this);
      default -> new GameCommand(QueryType.named(name).orElseThrow());
    };
  }

  @Override
  public Command root() {
    return new BareCommand(NAMES);
  }

  @Override
  public List<String> namesOnlyInBenchJar() {
    return List.of("judge", "generate", "validate", "crosscheck", "time", "compare");
  }
}
