package dev.countout.problems.cases;

import dev.countout.fast.FastSolvers;
import dev.countout.problems.OutputListener;
import dev.countout.problems.Problem;
import dev.countout.problems.ProblemSolver;
import dev.countout.problems.form.Input;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.InputFailure;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Visible;
import java.io.OutputStream;
import java.nio.file.Path;

/** Computes the right output for an input, with the fast solvers. */
public final class RightOutput {
  /** The maximum number of values in the output for one input of a user's problem file. */
  private static final double MAX_VALUES = 200_000_000;

  private static final int MAX_SHOWN_BYTES = 200;

  private RightOutput() {}

  /**
   * Checks an input of a user's problem file. Throws an error if the input has no answer, or if the
   * answer takes too much work, because the problem file then has a mistake. Problems in the
   * catalogue are not checked here, since tests cover their limits.
   */
  public static void check(Problem problem, Input input) {
    if (problem.inCatalogue()) {
      return;
    }
    try {
      ProblemSolver solver = solver(problem, input);
      solver.check();
      if (solver.items() > MAX_VALUES) {
        throw new BadInput("the output would have over " + (long) MAX_VALUES + " values");
      }
    } catch (InputFailure failure) {
      throw cannotAnswer(problem, input, failure);
    }
  }

  /**
   * Writes the right output to a file. If the input has no answer, throws an error that quotes the
   * input.
   */
  public static void write(Problem problem, Input input, Path file, OutputListener listener) {
    try {
      OutputFile.write(file.toString(), out -> solver(problem, input).write(out, listener));
    } catch (InputFailure failure) {
      throw cannotAnswer(problem, input, failure);
    }
  }

  public static void write(Problem problem, Input input, Path file) {
    write(problem, input, file, OutputListener.NONE);
  }

  /** Does the same, but discards the output. It only shows that there is one. */
  static void requireAnswer(Problem problem, Input input) {
    try {
      solver(problem, input).write(new Sink(OutputStream.nullOutputStream(), "nowhere"));
    } catch (InputFailure failure) {
      throw cannotAnswer(problem, input, failure);
    }
  }

  private static ProblemSolver solver(Problem problem, Input input) {
    return new ProblemSolver(problem, input, FastSolvers.create(), WorkLimit.fixed());
  }

  private static BadInput cannotAnswer(Problem problem, Input input, InputFailure cause) {
    String text = Sink.beginning(input::write, MAX_SHOWN_BYTES).strip().replace("\n", " / ");
    boolean generated = input.cases().get(0).line() == 0;
    String advice =
        generated && !problem.inCatalogue()
            ? ". The problem file allows this input, so change its limits or its answer"
            : "";
    return new BadInput(
        problem.id()
            + ": cannot answer the input "
            + Visible.quoted(text)
            + ": "
            + cause.getMessage()
            + advice);
  }
}
