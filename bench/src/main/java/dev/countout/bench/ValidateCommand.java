package dev.countout.bench;

import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Input;
import dev.countout.cli.form.StrictReader;
import dev.countout.cli.output.UnshuffleQuery;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Task;
import dev.countout.fast.FastSolvers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "validate", header = "Check that an input is strictly legal for the judge.")
final class ValidateCommand implements Task {
  @Mixin final ProblemChoice problem = new ProblemChoice();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The default is standard input.")
  String file = Source.STANDARD;

  @Override
  public void run(Shell shell) {
    Entry entry = problem.entry();
    try (Source source = shell.open(file, "a judge's input")) {
      check(entry, source);
    }
    shell.println("a legal " + problem.game + " input");
  }

  private static void check(Entry entry, Source source) {
    try {
      Input input = StrictReader.validate(entry.form(), source, entry.form().size().most());
      if (entry.problem().query(input.cases().get(0)) instanceof UnshuffleQuery deck) {
        deck.pair(FastSolvers.create());
      }
    } catch (Failure violation) {
      throw new Failure(Exit.NO, violation.getMessage());
    }
  }
}
