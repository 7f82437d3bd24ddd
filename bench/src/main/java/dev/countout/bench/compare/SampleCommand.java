package dev.countout.bench.compare;

import dev.countout.bench.games.GameCases;
import dev.countout.bench.time.BenchmarkCase;
import dev.countout.bench.time.Jmh;
import dev.countout.bench.time.TimingPlan;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.List;

/**
 * The hidden command that {@code compare} runs in each jar. It prints the names of the benchmarks,
 * one on each line, or with --name the time of one benchmark in nanoseconds.
 *
 * <p>Every release has this command, so its name and output must not change.
 */
public final class SampleCommand implements Command {
  private static final Option QUICK = Option.flag("--quick", "Use the smaller benchmarks.");
  private static final Option NAME = Option.withValue("--name", "NAME", "Time this benchmark.");

  @Override
  public List<Option> options() {
    return List.of(QUICK, NAME, ShellOptions.PROGRESS, ShellOptions.NO_PROGRESS);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.HIDDEN,
        "Take one timing sample for compare.",
        "sample --quick",
        "sample [GAME] [OPTION...]",
        "");
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    List<BenchmarkCase> cases =
        TimingPlan.casesForCompare(GameCases.chosenBy(arguments.operands()), arguments.has(QUICK));
    if (!arguments.has(NAME)) {
      cases.forEach(benchmarkCase -> shell.println(benchmarkCase.name()));
      return;
    }
    String name = arguments.value(NAME).orElseThrow();
    BenchmarkCase benchmarkCase =
        cases.stream()
            .filter(candidate -> candidate.name().equals(name))
            .findFirst()
            .orElseThrow(() -> new BadInput("there is no benchmark " + name));
    shell.println(Double.toString(Jmh.sampleInThisJvm(benchmarkCase)));
  }
}
