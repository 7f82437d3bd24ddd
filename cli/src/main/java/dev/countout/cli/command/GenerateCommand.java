package dev.countout.cli.command;

import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.CaseGenerator;
import dev.countout.problems.cases.InputGenerator;
import dev.countout.problems.cases.RightOutput;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shape;
import dev.countout.problems.cases.SuiteWriter;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.cases.TestPlanner;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.ValueSet;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Sink;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Choices;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Token;
import java.util.List;
import java.util.Optional;

/** Prints one legal input, or writes a suite of inputs with their answers. */
final class GenerateCommand implements Command {
  private static final Option SIZE =
      Option.withValue(
          "--size",
          "N",
          "The size of the input, or the largest size in a suite, up to 1e8. The default is the problem's largest.");
  private static final Option SHAPE =
      Option.withValue(
          "--shape",
          "NAME",
          "Choose a kind of input, such as k-one for K = 1. The default is random. --shape list prints the names.");
  private static final Option SUITE =
      Option.withValue(
          "--suite",
          "DIR",
          "Write NAME.in and NAME.out files that cover every limit and known trap.");
  private static final Option CASES =
      Option.withValue(
          "--cases",
          "C",
          "The number of inputs in a suite (100 by default), or of cases in one input (1 by default).");
  private static final Option FORCE =
      Option.flag(
          "--force",
          "With --suite, overwrite existing files, and delete the cases that earlier runs wrote.");

  @Override
  public List<Option> options() {
    return CheckOptions.withProgress(
        CheckOptions.SEED, SIZE, SHAPE, SUITE, CASES, FORCE, ShellOptions.ENCODING);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.SET,
        "Print a legal input, or write a whole test suite.",
        "generate cses-2163 --size 10\ngenerate homework.problem --suite tests",
        "generate PROBLEM [OPTION...]",
        ProblemOperand.HELP);
  }

  @Override
  public void run(Arguments arguments, Shell shell) {

    if (arguments.has(SUITE) && arguments.has(SHAPE)) {
      throw new BadInput("--suite already includes every shape, so it cannot be used with --shape");
    }
    if (!arguments.has(SUITE) && arguments.has(FORCE)) {
      throw new BadInput("--force can only be used with --suite");
    }
    Optional<String> suite = CheckOptions.folder(arguments, SUITE);
    ProblemOperand chosen = ProblemOperand.read(arguments.operands(), shell).requireLast();
    Problem problem = chosen.problem();
    long size = chosen.maxSize(arguments, SIZE, CaseGenerator.MAX_LIST_LENGTH);
    if (suite.isPresent()) {
      int count =
          (int)
              CheckOptions.count(arguments, CASES, "C", CheckOptions.MAX_CASES)
                  .orElse(TestPlanner.DEFAULT_COUNT);
      List<TestCase> tests = TestPlanner.plan(problem, seed(arguments, shell), count, size);
      SuiteWriter.write(
          problem, tests, suite.get(), arguments.has(FORCE), shell.files().uses(), shell);
    } else {
      printOneInput(problem, size, arguments, shell);
    }
  }

  private static void printOneInput(Problem problem, long size, Arguments arguments, Shell shell) {
    List<Shape> shapes = new CaseGenerator(problem.form()).shapes();
    String name = arguments.value(SHAPE).orElse("random");
    if (name.equals("list")) {
      shapes.forEach(shape -> shell.println(shape.name()));
      return;
    }
    Shape shape = Choices.named(SHAPE.name(), name, shapes);
    ValueSet counts = problem.form().caseCounts();
    long count =
        arguments.has(CASES)
            ? Token.ofOption(arguments, CASES)
                .within("C", counts.min(), Math.min(CheckOptions.MAX_CASES, counts.max()))
            : counts.min();
    SeededRandom random = new SeededRandom(seed(arguments, shell));
    Input input =
        new InputGenerator(problem.form(), size, random)
            .ofShape(shape, (int) counts.nearest(count));
    RightOutput.check(problem, input);
    Sink out = shell.output();
    input.write(out);
    out.flush();
  }

  /** Returns the seed. If none was given, it picks one and tells the user. */
  private static long seed(Arguments arguments, Shell shell) {
    long seed = CheckOptions.seed(arguments);
    if (!arguments.has(CheckOptions.SEED)) {
      shell.note("the seed is " + seed + "; add --seed " + seed + " to repeat this run");
    }
    return seed;
  }
}
