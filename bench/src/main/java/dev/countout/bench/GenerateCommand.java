package dev.countout.bench;

import dev.countout.bench.cases.CaseFiles;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Shape;
import dev.countout.bench.cases.Shapes;
import dev.countout.bench.cases.Suite;
import dev.countout.bench.cases.TestSet;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Input;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Task;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "generate", header = "Print a legal input, or write a whole test set.")
final class GenerateCommand implements Task {
  private static final int MAX_SIZE = 100_000_000;

  @Mixin final ProblemChoice problem = new ProblemChoice();

  @Mixin final SeedOption seedOption = new SeedOption();

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "N, or a suite's largest N, up to 1e8. The default is the judge's largest.")
  String size;

  @Option(
      names = "--shape",
      paramLabel = "NAME",
      description = {
        "random, the default, or for josephus: k-one, k-small, k-n;",
        "balloons: left, right, ones, short, extremes, repeated;",
        "unshuffle: equal, smallest, largest."
      })
  String shape;

  @Option(
      names = "--suite",
      paramLabel = "DIR",
      description = "Write NAME.in and NAME.out files that reach every bound and trap.")
  String suite;

  @Option(names = "--force", description = "Let --suite replace files of the same names.")
  boolean force;

  @Override
  public void run(Shell shell) {
    if (suite != null && shape != null) {
      throw Failure.refusal("--suite has every shape, so it cannot go with --shape");
    }
    if (suite == null && force) {
      throw Failure.refusal("--force has no meaning without --suite");
    }
    String directory = CaseFiles.checked("--suite", suite);
    long n = problem.size("--size", size, MAX_SIZE);
    Entry entry = problem.entry();
    Shape chosen = Shape.named(shape == null ? "random" : shape, new Shapes(entry.form()).all());
    long seed = seedOption.givenOrFresh();
    if (!seedOption.isGiven()) {
      shell.note("the seed is " + seed + "; --seed " + seed + " gives the same again");
    }
    if (suite != null) {
      Suite.write(TestSet.of(entry, seed, TestSet.USUAL_CASES, n), directory, force, shell);
    } else {
      Sink out = shell.output();
      Input.of(chosen.make(n, new Dice(seed))).write(out);
      out.flush();
    }
  }
}
