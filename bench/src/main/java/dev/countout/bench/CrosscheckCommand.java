package dev.countout.bench;

import dev.countout.bench.cases.Game;
import dev.countout.bench.check.Crosscheck;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.text.Token;
import dev.countout.fast.FastSolvers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "crosscheck", header = "Compare the fast solvers with the naive ones.")
final class CrosscheckCommand implements Task {
  @Mixin final GameChoice choice = new GameChoice();
  @Mixin final SeedOption seedOption = new SeedOption();

  @Option(names = "--cases", paramLabel = "C", description = "Cases per problem; 20000 by default.")
  String cases = "20000";

  @Override
  public void run(Shell shell) {
    long count = Token.ofArgument("--cases", cases).within("C", 1, Long.MAX_VALUE);
    long seed = seedOption.givenOrFresh();
    for (Game game : choice.games()) {
      new Crosscheck(FastSolvers.create(), shell).run(game, seed, count);
    }
  }
}
