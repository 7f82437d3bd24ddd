package dev.countout.bench;

import dev.countout.bench.cases.Game;
import dev.countout.bench.check.Crosscheck;
import dev.countout.bench.time.Contender;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.text.Token;
import dev.countout.core.Solvers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "crosscheck", header = "Compare the fast solvers with the naive ones.")
final class CrosscheckCommand implements Task {
  @Mixin final GameChoice choice = new GameChoice();
  @Mixin final SeedOption seedOption = new SeedOption();

  @Option(names = "--cases", paramLabel = "C", description = "Cases per problem; 20000 by default.")
  String cases = "20000";

  @Option(
      names = "--contenders",
      split = ",",
      paramLabel = "NAME",
      description = "Check only these. The default is fast, and each of its strategies forced.")
  List<Contender> contenders = Contender.ways();

  @Override
  public void run(Shell shell) {
    long count = Token.ofArgument("--cases", cases).within("C", 1, Long.MAX_VALUE);
    long seed = seedOption.givenOrFresh();
    Map<String, Solvers> subjects = new LinkedHashMap<>();
    for (Contender contender : contenders) {
      subjects.put(
          contender.toString(),
          contender
              .solvers()
              .orElseThrow(() -> Failure.refusal(contender + " is only a baseline for time")));
    }
    for (Game game : choice.games()) {
      new Crosscheck(subjects, shell).run(game, seed, count);
    }
  }
}
