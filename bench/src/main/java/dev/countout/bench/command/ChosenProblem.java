package dev.countout.bench.command;

import dev.countout.bench.cases.Game;
import dev.countout.cli.form.Sizes;
import dev.countout.cli.problem.Problem;
import dev.countout.cli.problem.Problems;
import dev.countout.cli.problem.Statement;
import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Option;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.text.Token;

/**
 * The PROBLEM operand of a command: an id, a problem file, or the name of a game.
 *
 * @param problem the problem
 * @param title the problem's name in messages
 * @param timeLimit its time limit in seconds
 */
record ChosenProblem(Problem problem, String title, double timeLimit) {
  static final String HELP =
      """
      PROBLEM is an id that the problems command lists, or a .problem file.
      josephus, balloons and unshuffle stand for boj-1158, boj-2346 and boj-21315.""";

  static ChosenProblem named(String name, Shell shell) {
    for (Game game : Game.values()) {
      if (game.toString().equalsIgnoreCase(name)) {
        return new ChosenProblem(game.problem(), game.toString(), Statement.DEFAULT_SECONDS);
      }
    }
    Problem problem = Problems.find(name, shell);
    return new ChosenProblem(problem, problem.id(), problem.statement().timeLimit());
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
