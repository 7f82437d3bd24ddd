package dev.countout.cli.command;

import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.CommandProvider;
import dev.countout.judge.run.Platform;
import dev.countout.queries.QueryType;
import dev.countout.queries.io.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Every command of Countout. Those of bench.jar can be run only if it is on the class path. */
final class Commands implements CommandProvider {
  private static final List<String> OWN =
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
          "judge",
          "generate",
          "validate",
          "completion");

  private static final List<String> OF_BENCH = List.of("crosscheck", "time", "compare", "sample");

  boolean has(String name) {
    return OWN.contains(name) || OF_BENCH.contains(name);
  }

  /** Returns the names of the commands that can be run, in the order in which help lists them. */
  List<String> available() {
    return bench().isPresent() ? Stream.concat(OWN.stream(), OF_BENCH.stream()).toList() : OWN;
  }

  @Override
  public Command named(String name) {
    return switch (name) {
      case "solve" -> new SolveCommand();
      case "problems" -> new ProblemsCommand();
      case "query" -> new QueryCommand();
      case "table" -> new TableCommand();
      case "judge" -> new JudgeCommand(Platform::current);
      case "generate" -> new GenerateCommand();
      case "validate" -> new ValidateCommand();
      case "completion" -> new CompletionCommand(this);
      default ->
          OWN.contains(name) ? new GameCommand(QueryType.named(name).orElseThrow()) : ofBench(name);
    };
  }

  /** Returns the command that runs when none is named. Its options may come before any command. */
  Command root() {
    return new BareCommand(this);
  }

  private static Command ofBench(String name) {
    return bench()
        .orElseThrow(
            () ->
                new BadInput(
                    "%s is a command of bench.jar; run java -jar bench.jar %s, or countout %s"
                        .formatted(name, name, name)))
        .named(name);
  }

  /** Java opens a jar of the class path on first use, so only this call opens bench.jar. */
  private static Optional<CommandProvider> bench() {
    return ServiceLoader.load(CommandProvider.class).findFirst();
  }
}
