package dev.countout.bench.command;

import dev.countout.bench.check.Crosscheck;
import dev.countout.bench.games.GameCases;
import dev.countout.bench.time.Contender;
import dev.countout.cli.command.CheckOptions;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Shell;
import dev.countout.core.Solvers;
import dev.countout.problems.Game;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Compares the fast solvers with the naive ones. */
final class CrosscheckCommand implements Command {
  private static final long DEFAULT_CASES = 20_000;

  private static final Option CASES =
      Option.withValue("--cases", "C", "Check C cases of each game. The default is 20000.");
  private static final Option CONTENDERS =
      Option.withValue(
              "--contenders",
              "NAME,...",
              "Check only these solvers. By default, the fast solver is checked, and so is each of its strategies separately.")
          .repeatable();

  @Override
  public List<Option> options() {
    return CheckOptions.withProgress(CheckOptions.SEED, CASES, CONTENDERS);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.CHECK,
        "Compare the fast solvers with the naive ones on random cases.",
        "crosscheck\ncrosscheck josephus --seed 1 --cases 1e6",
        "crosscheck [GAME] [OPTION...]",
        GameCases.HELP);
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    List<Game> games = GameCases.chosenBy(arguments.operands());
    long cases = CheckOptions.count(arguments, CASES, "C", Long.MAX_VALUE).orElse(DEFAULT_CASES);
    long seed = CheckOptions.seed(arguments);
    List<Contender> chosen = ListOptions.contenders(arguments, CONTENDERS);
    Map<String, Solvers> checked = new LinkedHashMap<>();
    for (Contender contender : chosen.isEmpty() ? Contender.fastVariants() : chosen) {
      checked.put(
          contender.toString(),
          contender
              .solvers()
              .orElseThrow(
                  () ->
                      new BadInput(
                          contender
                              + " is a baseline, so it works only with the time command; try --contenders fast")));
    }
    for (Game game : games) {
      new Crosscheck(checked, shell).run(game, seed, cases);
    }
  }
}
