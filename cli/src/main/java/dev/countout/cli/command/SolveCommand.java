package dev.countout.cli.command;

import dev.countout.cli.shell.Help;
import dev.countout.problems.Problem;
import dev.countout.problems.ProblemSolver;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.LenientReader;
import dev.countout.problems.form.Values;
import dev.countout.queries.QueryOptions;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Format;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.util.List;

/** Prints the correct output of a problem for one input. */
final class SolveCommand implements AnsweringCommand {
  @Override
  public List<Option> options() {
    return CommonOptions.after(List.of(), CommonOptions.FORMAT, QueryOptions.ZERO_BASED);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.ANSWER,
        "Read a problem's input, and print the exact expected output.",
        "solve cses-2163 < input.txt\nsolve homework.problem input.txt --explain",
        "solve PROBLEM [FILE] [OPTION...]",
        "PROBLEM is an id that the problems command lists, or a .problem file.");
  }

  @Override
  public void answer(Arguments arguments, InputFiles files, Answerer answerer) {
    if (arguments.has(QueryOptions.ZERO_BASED)
        || CommonOptions.format(arguments, Format.JUDGE) != Format.JUDGE) {
      throw new BadInput(
          "solve prints the output that the problem specifies, so it cannot be used with --format or --zero-based");
    }
    ProblemOperand operand = ProblemOperand.read(arguments.operands(), files.shell());
    Problem problem = operand.problem();
    Source source = files.open(operand.rest(), "an input of " + problem.id());
    Input input = LenientReader.read(problem.form(), source, CommonOptions.maxLines(arguments));
    int cases = input.cases().size();
    if (CommonOptions.wantsExplanation(arguments) && cases != 1) {
      throw new BadInput(
          "--explain and --html show one game, but the input has " + cases + " cases");
    }
    ProblemSolver solver = new ProblemSolver(problem, input, answerer.solvers(), answerer.limit());
    if (problem.firstAnswer().isSearch()) {
      files.shell().begin("searching", 0);
    }
    solver.check();
    if (CommonOptions.wantsExplanation(arguments)) {
      Values only = input.cases().get(0);
      answerer.explainIfAsked(
          problem.firstAnswer().query(only),
          problem.firstAnswer().labels(only),
          Visible.of(problem.id() + ": " + problem.statement().title()));
    }
    answerer.beginBar("solving", solver.work(), 0);
    solver.write(answerer.sink());
  }
}
