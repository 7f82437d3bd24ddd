package dev.countout.bench;

import dev.countout.bench.cases.CaseFiles;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.ManyCases;
import dev.countout.bench.cases.Shape;
import dev.countout.bench.cases.Shapes;
import dev.countout.bench.cases.Suite;
import dev.countout.bench.cases.TestSet;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Form;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Task;
import dev.countout.cli.text.Token;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "generate", header = "Print a legal input, or write a whole test set.")
final class GenerateCommand implements Task {
  static final int MAX_SIZE = 100_000_000;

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
      description = "random by default. The name list lists the problem's shapes.")
  String shape;

  @Option(
      names = "--suite",
      paramLabel = "DIR",
      description = "Write NAME.in and NAME.out files that reach every bound and trap.")
  String suite;

  @Option(
      names = "--cases",
      paramLabel = "C",
      description =
          "The inputs of a suite, 100 by default; or the cases of one input, 1 by default.")
  String cases;

  @Option(
      names = "--force",
      description = "Let --suite replace the cases that an earlier run wrote.")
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
    List<Shape> shapes = new Shapes(entry.form()).all();
    if ("list".equals(shape)) {
      shapes.forEach(each -> shell.println(each.name()));
      return;
    }
    Shape chosen = Shape.named(shape == null ? "random" : shape, shapes);
    long most =
        Math.min(JudgeCommand.MAX_CASES, suite != null ? Form.ANY : entry.form().count().most());
    int count =
        cases != null
            ? (int) Token.ofArgument("--cases", cases).within("C", 1, most)
            : suite != null ? TestSet.USUAL_CASES : 1;
    long seed = seedOption.givenOrFresh();
    if (!seedOption.isGiven()) {
      shell.note("the seed is " + seed + "; --seed " + seed + " gives the same again");
    }
    if (suite != null) {
      Suite.write(entry, TestSet.of(entry, seed, count, n), directory, force, shell);
    } else {
      Sink out = shell.output();
      new ManyCases(entry.form(), n, new Dice(seed)).of(chosen, count).write(out);
      out.flush();
    }
  }
}
