package dev.countout.bench;

import dev.countout.bench.cases.Game;
import dev.countout.bench.compare.BenchJar;
import dev.countout.bench.compare.Comparison;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", header = "Tell whether a new build is slower than an old one.")
final class CompareCommand implements Task {
  private static final int QUICK_PAIRS = 10;
  private static final int PAIRS = 20;

  @Parameters(index = "0", paramLabel = "OLD", description = "The old build's bench.jar.")
  String oldJar;

  @Parameters(index = "1", paramLabel = "NEW", description = "The new build's bench.jar.")
  String newJar;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "GAME",
      description = "${COMPLETION-CANDIDATES}. The default is all three.")
  Game game;

  @Option(names = "--quick", description = "Fewer and smaller benchmarks, and fewer runs.")
  boolean quick;

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      description = "The slowdown that counts as a regression; 10 by default.")
  String threshold = "10";

  @Option(names = "--json", paramLabel = "FILE", description = "Also write the table as JSON.")
  String json;

  @Override
  public void run(Shell shell) {
    if (!threshold.matches("\\d{1,9}(\\.\\d+)?%?")) {
      throw Failure.refusal("--threshold must be a percentage such as 10 or 2.5, not " + threshold);
    }
    double limit = 1 + Double.parseDouble(threshold.replace("%", "")) / 100;
    List<String> selection = new ArrayList<>(quick ? List.of("--quick") : List.of());
    if (game != null) {
      selection.add(game.toString());
    }
    BenchJar older = new BenchJar(oldJar, selection);
    BenchJar newer = new BenchJar(newJar, selection);
    try (OutputFile file = json == null ? null : OutputFile.create(json)) {
      new Comparison(quick ? QUICK_PAIRS : PAIRS, limit, shell)
          .run(older.build(), newer.build(), file);
    }
  }
}
