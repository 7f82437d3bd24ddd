package dev.countout.bench.command;

import dev.countout.bench.compare.BenchJar;
import dev.countout.bench.compare.Comparison;
import dev.countout.bench.games.GameCases;
import dev.countout.cli.command.CheckOptions;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Shell;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** Tells whether a new build is slower than an old one. */
final class CompareCommand implements Command {
  private static final int QUICK_PAIRS = 10;
  private static final int PAIRS = 20;

  private static final Option QUICK =
      Option.flag("--quick", "Run fewer and smaller benchmarks, fewer times.");
  private static final Option THRESHOLD =
      Option.withValue(
          "--threshold", "PERCENT", "The slowdown that counts as a regression. The default is 10.");
  private static final Option JSON =
      Option.withValue("--json", "FILE", "Also write the table as JSON.");

  @Override
  public List<Option> options() {
    return CheckOptions.withProgress(QUICK, THRESHOLD, JSON);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.CHECK,
        "Tell whether a new build is slower than an old one.",
        "compare old/bench.jar bench/target/bench.jar --quick",
        "compare OLD-BENCH.jar NEW-BENCH.jar [GAME] [OPTION...]",
        GameCases.HELP);
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    arguments.requireOperands(2, 3, "the old bench.jar, the new bench.jar, and optionally a GAME");
    List<String> operands = arguments.operands();
    String threshold = arguments.value(THRESHOLD).orElse("10");
    if (!threshold.matches("\\d{1,9}(\\.\\d+)?%?")) {
      throw BadInput.unexpected(THRESHOLD.name(), threshold, "a percentage such as 10 or 2.5");
    }
    double maxRatio = 1 + Double.parseDouble(threshold.replace("%", "")) / 100;
    List<String> selection =
        new ArrayList<>(arguments.has(QUICK) ? List.of(QUICK.name()) : List.of());
    if (operands.size() > 2) {
      selection.add(GameCases.chosenBy(operands.subList(2, 3)).get(0).toString());
    }
    shell.willWrite(arguments, JSON);
    operands.subList(0, 2).forEach(jar -> shell.files().uses().willRead(new File(jar)));
    BenchJar older = new BenchJar(operands.get(0), selection);
    BenchJar newer = new BenchJar(operands.get(1), selection);
    try (OutputFile file = arguments.value(JSON).map(OutputFile::create).orElse(null)) {
      new Comparison(arguments.has(QUICK) ? QUICK_PAIRS : PAIRS, maxRatio, shell)
          .run(older.build(), newer.build(), file);
    }
  }
}
