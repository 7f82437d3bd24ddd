package dev.countout.cli.command;

import dev.countout.cli.problem.Catalogue;
import dev.countout.cli.problem.Problem;
import dev.countout.cli.problem.Problems;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import java.util.List;
import java.util.Locale;

/**
 * The operand that names a problem. It is the first operand of the commands {@code solve} and
 * {@code countout problems}.
 *
 * @param problem the problem that it names
 * @param rest the operands after it
 */
record ProblemOperand(Problem problem, List<String> rest) {
  /**
   * Finds the problem from a file name or an id. An id that was typed with a space, such as {@code
   * boj 1158}, takes two operands.
   */
  static ProblemOperand read(List<String> operands, Shell shell) {
    if (operands.isEmpty()) {
      throw Failure.badInput(
          "expected a problem's id, such as cses-2163, or a .problem file; the problems command lists the ids");
    }
    String name = operands.get(0);
    boolean isComplete = operands.size() == 1 || name.contains("-") || Problems.isFile(name);
    if (!isComplete && Catalogue.isId((name + "-" + operands.get(1)).toLowerCase(Locale.ROOT))) {
      return new ProblemOperand(
          Catalogue.find(name + "-" + operands.get(1)), operands.subList(2, operands.size()));
    }
    return new ProblemOperand(Problems.find(name, shell), operands.subList(1, operands.size()));
  }
}
