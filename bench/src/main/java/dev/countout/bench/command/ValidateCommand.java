package dev.countout.bench.command;

import dev.countout.bench.cases.CaseGenerator;
import dev.countout.bench.cases.StoredInputs;
import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Option;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import java.util.List;

/** Checks that inputs follow a problem's layout and limits exactly. */
final class ValidateCommand implements Command {
  private static final Option MAX_SIZE =
      Option.withValue("--max-size", "N", "Allow sizes up to N, instead of the problem's limit.");

  @Override
  public List<Option> options() {
    return BenchOptions.withProgress(MAX_SIZE, ShellOptions.ENCODING);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.SET,
        "Check that inputs follow a problem's layout and limits exactly.",
        "validate cses-2163 input.txt\nvalidate homework.problem tests",
        "validate PROBLEM [FILE | DIR]... [OPTION...]",
        ChosenProblem.HELP
            + "\nFor a folder, every .in file is checked. With no file, standard input is read.");
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    arguments.requireOperands(1, Integer.MAX_VALUE, "a PROBLEM");
    List<String> operands = arguments.operands();
    ChosenProblem chosen = ChosenProblem.named(operands.get(0), shell);
    long maxSize = chosen.maxSize(arguments, MAX_SIZE, CaseGenerator.MAX_LIST_LENGTH);
    List<String> files =
        operands.size() == 1
            ? List.of(Source.STANDARD)
            : operands.stream()
                .skip(1)
                .flatMap(name -> StoredInputs.find(name, shell).stream())
                .toList();
    List<String> violations =
        files.stream()
            .flatMap(
                file ->
                    StoredInputs.violation(chosen.problem().form(), file, maxSize, shell).stream())
            .toList();
    if (violations.isEmpty()) {
      String what = " legal " + Visible.of(chosen.title()) + " input";
      shell.println(files.size() == 1 ? "a" + what : files.size() + what + "s");
    } else if (files.size() == 1) {
      throw new Failure(Exit.NO, violations.get(0));
    } else {
      violations.forEach(violation -> shell.println(Visible.of(violation)));
      throw new Failure(
          Exit.NO, violations.size() + " of " + files.size() + " inputs are not legal");
    }
  }
}
