package dev.countout.bench;

import dev.countout.bench.time.Cell;
import dev.countout.bench.time.Jmh;
import dev.countout.bench.time.Plan;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * What {@code compare} asks of each jar: the names of its benchmarks, a line each, or one time in
 * nanoseconds. Builds of any age are compared through it, so it must stay as it is.
 */
@Command(name = "sample", hidden = true)
final class SampleCommand implements Task {
  @Mixin final GameChoice choice = new GameChoice();

  @Option(names = "--quick")
  boolean quick;

  @Option(names = "--name")
  String name;

  @Override
  public void run(Shell shell) {
    List<Cell> cells = Plan.watched(choice.games(), quick);
    if (name == null) {
      cells.forEach(cell -> shell.println(cell.name()));
      return;
    }
    Cell cell =
        cells.stream()
            .filter(candidate -> candidate.name().equals(name))
            .findFirst()
            .orElseThrow(() -> Failure.refusal("there is no benchmark " + name));
    shell.println(Double.toString(Jmh.sampleInThisJvm(cell)));
  }
}
