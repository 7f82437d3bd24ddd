package dev.countout.bench;

import dev.countout.bench.time.Contender;
import dev.countout.bench.time.Plan;
import dev.countout.bench.time.Timing;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.text.Token;
import dev.countout.core.Deck;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "time", header = "Time the solvers beside other ways to solve it, with JMH.")
final class TimeCommand implements Task {
  @Mixin final GameChoice choice = new GameChoice();

  @Option(names = "--quick", description = "Fewer and shorter runs: under 40 s a problem.")
  boolean quick;

  @Option(names = "--sweep", description = "Only naive and fast, over many more shapes.")
  boolean sweep;

  @Option(names = "--sizes", split = ",", paramLabel = "N", description = "Time these sizes.")
  List<String> sizes = List.of();

  @Option(
      names = "--shapes",
      split = ",",
      paramLabel = "SHAPE",
      description = "Time these shapes, named as in the table. For josephus, any k=K will do.")
  List<String> shapes = List.of();

  @Option(
      names = "--contenders",
      split = ",",
      paramLabel = "NAME",
      description = "Time these, and fast: ${COMPLETION-CANDIDATES}.")
  List<Contender> contenders = List.of();

  @Option(names = "--json", paramLabel = "FILE", description = "Also write JMH's own JSON.")
  String json;

  @Option(names = "--chart", paramLabel = "FILE.svg", description = "Also draw time against N.")
  String chart;

  @Override
  public void run(Shell shell) {
    List<Long> chosenSizes =
        sizes.stream()
            .map(
                size -> Token.ofArgument("--sizes", size).within("N", Deck.MIN_SIZE, Deck.MAX_SIZE))
            .toList();
    Plan plan = new Plan(choice.games(), quick, sweep, chosenSizes, shapes, contenders);
    new Timing(plan, shell).run(json, chart);
  }
}
