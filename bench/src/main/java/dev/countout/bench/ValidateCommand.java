package dev.countout.bench;

import dev.countout.bench.cases.Problem;
import dev.countout.bench.setter.Validator;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Task;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "validate", header = "Check that an input is strictly legal for the judge.")
final class ValidateCommand implements Task {
  @Parameters(index = "0", paramLabel = "PROBLEM", description = "${COMPLETION-CANDIDATES}.")
  Problem problem;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The default is standard input.")
  String file = Source.STANDARD;

  @Override
  public void run(Shell shell) {
    try (Source source = Source.open(file, shell, "a judge's input")) {
      Validator.check(problem, source);
    }
    shell.println("a legal " + problem + " input");
  }
}
