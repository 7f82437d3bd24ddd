package dev.countout.cli.command;

import dev.countout.cli.shell.Shell;
import dev.countout.problems.Catalogue;
import dev.countout.problems.Game;
import dev.countout.problems.Problem;
import dev.countout.problems.Problems;
import dev.countout.problems.Statement;
import dev.countout.problems.form.Sizes;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Token;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The operand that names a problem: an id, a problem file, or the name of a game.
 *
 * @param problem the problem
 * @param title the problem's name in messages
 * @param timeLimit its time limit in seconds
 * @param rest the operands after it
 */
record ProblemOperand(Problem problem, String title, double timeLimit, List<String> rest) {
  static final String HELP =
      """
      PROBLEM is an id that the problems command lists, or a .problem file.
      josephus, balloons and unshuffle stand for boj-1158, boj-2346 and boj-21315.""";

  /** Reads the first operand. An id with a space in it, such as {@code boj 1158}, takes two. */
  static ProblemOperand read(List<String> operands, Shell shell) {
    if (operands.isEmpty()) {
      throw new BadInput(
          "expected a problem's id, such as cses-2163, or a .problem file; the problems command lists the ids");
    }
    String name = operands.get(0);
    List<String> rest = operands.subList(1, operands.size());
    if (!name.contains("-") && !Problems.isFile(name)) {
      Optional<Game> game = Game.named(name);
      if (game.isPresent()) {
        return new ProblemOperand(
            game.get().problem(), game.get().toString(), Statement.DEFAULT_SECONDS, rest);
      }
      if (!rest.isEmpty() && Catalogue.isId((name + "-" + rest.get(0)).toLowerCase(Locale.ROOT))) {
        name += "-" + rest.get(0);
        rest = rest.subList(1, rest.size());
      }
    }
    Problem problem = Problems.find(name, shell.files());
    return new ProblemOperand(problem, problem.id(), problem.statement().timeLimit(), rest);
  }

  /** Throws an error if another operand follows the problem. */
  ProblemOperand requireLast() {
    if (!rest.isEmpty()) {
      throw BadInput.unexpected("argument 2", rest.get(0), "nothing more after the problem");
    }
    return this;
  }

  /**
   * Returns the size that an option gives, or the problem's largest size if the option is absent.
   * The option's value may exceed the problem's limit, up to {@code max}.
   */
  long maxSize(Arguments arguments, Option option, long max) {
    Sizes sizes = problem.form().sizes();
    return arguments.has(option)
        ? Token.ofOption(arguments, option)
            .within(problem.form().size().name(), sizes.min(), Math.max(max, sizes.max()))
        : sizes.max();
  }
}
