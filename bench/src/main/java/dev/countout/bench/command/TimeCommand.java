package dev.countout.bench.command;

import static java.util.stream.Collectors.joining;

import dev.countout.bench.games.GameCases;
import dev.countout.bench.time.Contender;
import dev.countout.bench.time.Timing;
import dev.countout.bench.time.TimingPlan;
import dev.countout.cli.command.CheckOptions;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Shell;
import dev.countout.core.Deck;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Token;
import java.util.List;
import java.util.stream.Stream;

/** Times the solvers with JMH. */
final class TimeCommand implements Command {
  private static final Option QUICK =
      Option.flag("--quick", "Make fewer and shorter runs: under 40 s for each game.");
  private static final Option SWEEP =
      Option.flag("--sweep", "Time only naive and fast, on many more shapes of input.");
  private static final Option SIZES =
      Option.withValue("--sizes", "N,...", "Time these sizes.").repeatable();
  private static final Option SHAPES =
      Option.withValue(
              "--shapes",
              "SHAPE,...",
              "Time these shapes of input, named as in the table. For josephus, k=K works with any K.")
          .repeatable();
  private static final Option CONTENDERS =
      Option.withValue(
              "--contenders",
              "NAME,...",
              "Choose what to time besides the fast solver. The names are "
                  + Stream.of(Contender.values()).map(Contender::toString).collect(joining(", "))
                  + ".")
          .repeatable();
  private static final Option JSON =
      Option.withValue("--json", "FILE", "Also write the results in JMH's JSON format.");
  private static final Option CHART =
      Option.withValue("--chart", "FILE.svg", "Also draw a chart of time against N.");

  @Override
  public List<Option> options() {
    return CheckOptions.withProgress(QUICK, SWEEP, SIZES, SHAPES, CONTENDERS, JSON, CHART);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.CHECK,
        "Time the solvers and other well-known methods, with JMH.",
        "time josephus --quick\ntime josephus --sizes 1e7 --shapes k=2 --contenders textbook",
        "time [GAME] [OPTION...]",
        GameCases.HELP);
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    List<Long> sizes =
        ListOptions.entries(arguments, SIZES).stream()
            .map(
                size ->
                    Token.ofArgument(SIZES.name(), size).within("N", Deck.MIN_SIZE, Deck.MAX_SIZE))
            .toList();
    TimingPlan plan =
        new TimingPlan(
            GameCases.chosenBy(arguments.operands()),
            arguments.has(QUICK),
            arguments.has(SWEEP),
            sizes,
            ListOptions.entries(arguments, SHAPES),
            ListOptions.contenders(arguments, CONTENDERS));
    shell.willWrite(arguments, JSON, CHART);
    new Timing(plan, shell)
        .run(arguments.value(JSON).orElse(null), arguments.value(CHART).orElse(null));
  }
}
