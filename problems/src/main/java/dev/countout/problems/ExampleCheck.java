package dev.countout.problems;

import dev.countout.fast.FastSolvers;
import dev.countout.problems.compare.Output;
import dev.countout.problems.compare.Outputs;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.FormReader;
import dev.countout.problems.form.Input;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import java.util.stream.Collectors;

/**
 * Checks that a problem file's samples and traps are legal, and that the samples' outputs are
 * right.
 */
final class ExampleCheck {
  private static final int MAX_SURPLUS_VALUES = 1_000_000;

  private final Problem problem;
  private final ProblemFile file;

  ExampleCheck(Problem problem, ProblemFile file) {
    this.problem = problem;
    this.file = file;
  }

  void run() {
    file.moveTo("traps");
    for (String trap : problem.statement().traps()) {
      parseLegal(trap);
    }
    problem.statement().samples().forEach(this::checkSample);
  }

  /**
   * Reads an input leniently, and then checks its values against the limits. Throws an error if the
   * input is not legal.
   */
  private Input parseLegal(String text) {
    try {
      Input input = problem.parse(text);
      Form form = problem.form();
      FormReader.strict(form, Source.of(input.text()), form.sizes().max()).readAll();
      return input;
    } catch (BadInput illegal) {
      throw illegal.at(quoted(text) + " is not a legal input");
    }
  }

  private void checkSample(Statement.Sample sample) {
    file.moveTo("sample-input" + sample.suffix());
    Input input = parseLegal(sample.input());
    ProblemSolver solver =
        new ProblemSolver(problem, input, FastSolvers.create(), WorkLimit.fixed());
    solver.check();
    file.moveTo("sample-output" + sample.suffix());
    // A sample's output is short, so a huge answer is wrong and need not be computed.
    if (solver.items() > sample.output().length() + MAX_SURPLUS_VALUES) {
      throw new BadInput(
          "the sample says "
              + quoted(sample.output())
              + ", but the answer has "
              + (long) solver.items()
              + " values");
    }
    String computed = Sink.capture(solver::write);
    Output stated = Output.of(sample.output());
    if (!problem.match(input, Output.of(computed), stated, problem.statement().exact()).isRight()) {
      long line =
          Outputs.tokenDifference(stated, Output.of(computed))
                  .or(() -> Outputs.layoutDifference(stated, Output.of(computed)))
                  .orElseThrow()
                  .line()
              - 1;
      throw new BadInput(
          (line == 0 ? "" : "from line " + (line + 1) + " of the output on, ")
              + ("the sample says " + quoted(fromLine(sample.output(), line)))
              + (", but this file gives " + quoted(fromLine(computed, line)))
              + "; check the order of the fields, the output's layout, whether seats count from 0 (--zero-based),"
              + " and whether K seats are skipped or the K-th seat leaves");
    }
  }

  private static String fromLine(String output, long index) {
    return output.lines().skip(index).collect(Collectors.joining("\n"));
  }

  private static String quoted(String text) {
    return Visible.quoted(text.stripTrailing().replace("\n", " / "));
  }
}
