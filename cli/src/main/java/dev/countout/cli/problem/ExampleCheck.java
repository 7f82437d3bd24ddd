package dev.countout.cli.problem;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.form.Input;
import dev.countout.cli.query.WorkLimit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Source;
import dev.countout.cli.shell.Visible;
import dev.countout.fast.FastSolvers;
import java.util.Arrays;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

/**
 * Checks that a problem file's sample and traps are legal, and that its sample's output is right.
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
    Optional<Statement.Sample> sample = problem.statement().sample();
    if (sample.isPresent()) {
      checkSample(sample.get());
    }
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
    } catch (Failure illegal) {
      throw illegal.at(quoted(text) + " is not a legal input");
    }
  }

  private void checkSample(Statement.Sample sample) {
    file.moveTo("sample-input");
    ProblemSolver solver =
        new ProblemSolver(
            problem, parseLegal(sample.input()), FastSolvers.create(), WorkLimit.fixed());
    solver.check();
    file.moveTo("sample-output");
    // A sample's output is short, so a huge answer is wrong and need not be computed.
    if (solver.items() > sample.output().length() + MAX_SURPLUS_VALUES) {
      throw Failure.badInput(
          "the sample says "
              + quoted(sample.output())
              + ", but the answer has "
              + (long) solver.items()
              + " values");
    }
    Sink output = Sink.inMemory();
    solver.write(output);
    String computed = output.contents();
    if (!normalised(computed).equals(normalised(sample.output()))) {
      int line = Math.max(0, firstDifferentLine(sample.output(), computed));
      throw Failure.badInput(
          (line == 0 ? "" : "from line " + (line + 1) + " of the output on, ")
              + ("the sample says " + quoted(fromLine(sample.output(), line)))
              + (", but this file gives " + quoted(fromLine(computed, line)))
              + "; check the order of the fields, the output's layout, whether seats count from 0 (--zero-based),"
              + " and whether K seats are skipped or the K-th seat leaves");
    }
  }

  /** Returns the index of the first line that differs between two outputs. */
  private int firstDifferentLine(String one, String other) {
    return Arrays.mismatch(
        one.lines().map(this::normalised).toArray(), other.lines().map(this::normalised).toArray());
  }

  private static String fromLine(String output, int index) {
    return output.lines().skip(index).collect(Collectors.joining("\n"));
  }

  /** Returns an output without the differences that the judge ignores. */
  private String normalised(String output) {
    if (problem.statement().exact()) {
      return output.stripTrailing();
    }
    StringBuilder tokens = new StringBuilder();
    for (StringTokenizer words = new StringTokenizer(output); words.hasMoreTokens(); ) {
      tokens.append(words.nextToken()).append(' ');
    }
    return tokens.toString();
  }

  private static String quoted(String text) {
    return Visible.quoted(text.stripTrailing().replace("\n", " / "));
  }
}
