package dev.countout.bench;

import dev.countout.bench.cases.CaseFiles;
import dev.countout.bench.cases.TestSet;
import dev.countout.bench.judge.Judge;
import dev.countout.bench.judge.Referee;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.text.Token;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "judge",
    header = "Find the smallest input on which a program is wrong.",
    showEndOfOptionsDelimiterInUsageHelp = true,
    customSynopsis = "java -jar bench.jar judge PROBLEM [OPTION...] -- COMMAND...",
    footerHeading = "%n",
    footer = "COMMAND runs as given, with no shell and no sandbox. Memory is not judged.")
final class JudgeCommand implements Task {
  private static final int MAX_SIZE = 10_000_000;
  private static final int MAX_CASES = 1_000_000;
  private static final double MAX_SECONDS = 86_400;

  @Mixin final ProblemChoice problem = new ProblemChoice();

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "COMMAND",
      description = "The program, which reads standard input and prints its answer.")
  List<String> command;

  @Mixin final SeedOption seedOption = new SeedOption();

  @Option(names = "--cases", paramLabel = "C", description = "Run so many cases; 100 by default.")
  String cases = Integer.toString(TestSet.USUAL_CASES);

  @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For a case; 2 by default.")
  double seconds = 2;

  @Option(
      names = "--max-size",
      paramLabel = "N",
      description = "The largest N, up to 1e7. The default is the judge's largest.")
  String maxSize;

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Keep a failure as counterexample.in and counterexample.out.")
  String save;

  @Override
  public void run(Shell shell) {
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw Failure.refusal("--time-limit must be above 0 and at most a day, not " + seconds);
    }
    int count = (int) Token.ofArgument("--cases", cases).within("C", 1, MAX_CASES);
    long largest = problem.size("--max-size", maxSize, MAX_SIZE);
    TestSet tests = TestSet.of(problem.entry(), seedOption.givenOrFresh(), count, largest);
    try (Referee referee = new Referee(problem.entry(), command, seconds)) {
      new Judge(referee, shell, CaseFiles.checked("--save", save)).run(tests);
    }
  }
}
