package dev.countout.bench;

import dev.countout.bench.cases.StoredInputs;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Task;
import dev.countout.cli.shell.Visible;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "validate", header = "Check that inputs are strictly legal for the judge.")
final class ValidateCommand implements Task {
  @Mixin final ProblemChoice problem = new ProblemChoice();

  @Parameters(
      index = "1..*",
      paramLabel = "FILE|DIR",
      description = "A folder stands for its .in files. The default is standard input.")
  List<String> names = List.of(Source.STANDARD);

  @Option(
      names = "--max-size",
      paramLabel = "N",
      description = "Cap N at this, in place of the judge's cap.")
  String maxSize;

  @Override
  public void run(Shell shell) {
    long largest = problem.size("--max-size", maxSize, GenerateCommand.MAX_SIZE);
    List<String> files = names.stream().flatMap(name -> StoredInputs.named(name).stream()).toList();
    List<String> violations =
        files.stream()
            .flatMap(file -> StoredInputs.violation(problem.entry(), file, largest, shell).stream())
            .toList();
    if (violations.isEmpty()) {
      shell.println(
          files.size() == 1
              ? "a legal " + problem.title() + " input"
              : files.size() + " legal " + problem.title() + " inputs");
    } else if (files.size() == 1) {
      throw new Failure(Exit.NO, violations.get(0));
    } else {
      violations.forEach(violation -> shell.println(Visible.of(violation)));
      throw new Failure(
          Exit.NO, violations.size() + " of " + files.size() + " inputs are not legal");
    }
  }
}
