package dev.countout.cli.command;

import dev.countout.cli.shell.CheckFailed;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.problems.cases.CaseGenerator;
import dev.countout.problems.cases.StoredInputs;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.List;

/** Checks that inputs follow a problem's layout and limits exactly. */
final class ValidateCommand implements Command {
  private static final Option MAX_SIZE =
      Option.withValue("--max-size", "N", "Allow sizes up to N, instead of the problem's limit.");

  @Override
  public List<Option> options() {
    return CheckOptions.withProgress(MAX_SIZE, ShellOptions.ENCODING);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.SET,
        "Check that inputs follow a problem's layout and limits exactly.",
        "validate cses-2163 input.txt\nvalidate homework.problem tests",
        "validate PROBLEM [FILE | DIR]... [OPTION...]",
        ProblemOperand.HELP
            + "\nFor a folder, every .in file is checked. With no file, standard input is read.");
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    ProblemOperand chosen = ProblemOperand.read(arguments.operands(), shell);
    long maxSize = chosen.maxSize(arguments, MAX_SIZE, CaseGenerator.MAX_LIST_LENGTH);
    List<String> files =
        chosen.rest().isEmpty()
            ? List.of(Source.STANDARD)
            : chosen.rest().stream()
                .flatMap(name -> StoredInputs.find(name, shell).stream())
                .toList();
    List<String> violations =
        files.stream()
            .flatMap(
                file ->
                    StoredInputs.violation(
                        chosen.problem().form(), shell.open(file, "a judge's input"), maxSize)
                        .stream())
            .toList();
    if (violations.isEmpty()) {
      String what = " legal " + Visible.of(chosen.title()) + " input";
      shell.println(files.size() == 1 ? "a" + what : files.size() + what + "s");
    } else if (files.size() == 1) {
      throw new CheckFailed(violations.get(0));
    } else {
      violations.forEach(violation -> shell.println(Visible.of(violation)));
      throw new CheckFailed(violations.size() + " of " + files.size() + " inputs are not legal");
    }
  }
}
