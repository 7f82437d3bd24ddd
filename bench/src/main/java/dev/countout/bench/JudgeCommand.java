package dev.countout.bench;

import dev.countout.bench.cases.CaseFiles;
import dev.countout.bench.cases.TestCase;
import dev.countout.bench.cases.TestSet;
import dev.countout.bench.judge.Agenda;
import dev.countout.bench.judge.Contest;
import dev.countout.bench.judge.Terms;
import dev.countout.bench.judge.UserSuite;
import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Solution;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Task;
import dev.countout.cli.text.Token;
import java.io.File;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "judge",
    header = "Find the smallest input on which a program is wrong.",
    sortOptions = false,
    customSynopsis = {
      "${ROOT-COMMAND-NAME} judge PROBLEM [OPTION...] SOURCE...",
      "       ${ROOT-COMMAND-NAME} judge PROBLEM [OPTION...] -- COMMAND..."
    },
    footerHeading = "%n",
    footer = "The program runs with no shell and no sandbox.")
final class JudgeCommand implements Task {
  private static final int MAX_SIZE = 10_000_000;
  static final int MAX_CASES = 1_000_000;
  private static final double MAX_SECONDS = 86_400;
  private static final long MAX_MEGABYTES = 1 << 30;

  @Spec CommandSpec spec;

  @Mixin final ProblemChoice problem = new ProblemChoice();

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "SOURCE|COMMAND",
      description =
          "Sources in C, C++, Python, Java, Kotlin, JavaScript, Go or Rust; or a command.")
  List<String> operands;

  @Mixin final SeedOption seedOption = new SeedOption();

  @Option(names = "--cases", paramLabel = "C", description = "Run so many cases; 100 by default.")
  String cases;

  @Option(
      names = "--max-size",
      paramLabel = "N",
      description = "The largest N, up to 1e7. The default is the judge's largest.")
  String maxSize;

  @Option(
      names = "--suite",
      paramLabel = "DIR|FILE",
      description = "Run these inputs, not generated ones.")
  String suite;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description =
          "For a case. The default is the problem's, with more for Python, Node and the JVM.")
  Double seconds;

  @Option(names = "--memory-limit", paramLabel = "MB", description = "Give MLE above this peak.")
  String megabytes;

  @Option(names = "--strict", description = "Compare line by line, as the exact judges do.")
  boolean strict;

  @Option(
      names = "--keep-going",
      description = "Run every case, and print a table. Several sources imply it.")
  boolean keepGoing;

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Keep a failure as counterexample.in and counterexample.out.")
  String save;

  @Option(
      names = "--json",
      paramLabel = "FILE",
      description = "Write each case's verdict, time and memory.")
  String json;

  @Override
  public void run(Shell shell) {
    List<String> sources = sources();
    Contest contest = new Contest(agenda(keepGoing || sources.size() > 1, shell), shell);
    boolean accepted;
    try (OutputFile jsonFile = json == null ? null : OutputFile.create(json)) {
      if (sources.isEmpty()) {
        contest.enter(Solution.ofCommand(operands));
      } else {
        contest.enterSources(sources);
      }
      accepted = contest.conclude();
      if (jsonFile != null) {
        jsonFile.sink().text(contest.json());
        jsonFile.commit();
      }
    }
    if (!accepted) {
      throw new Failure(Exit.NO, "");
    }
  }

  /** Returns the sources to build, or none if the operands are a command. */
  private List<String> sources() {
    String first = operands.get(0);
    if (operands.size() == 2 && first.equals("java") && operands.get(1).endsWith(".java")) {
      return operands.subList(1, 2); // That command would compile again for every case.
    }
    boolean dashes = spec.root().commandLine().getParseResult().originalArgs().contains("--");
    boolean runsAsGiven = dashes && first.contains("/") && new File(first).canExecute();
    return !runsAsGiven && operands.stream().allMatch(Solution::isSource) ? operands : List.of();
  }

  private Agenda agenda(boolean everyCase, Shell shell) {
    if (suite != null && cases != null) {
      throw Failure.refusal("--suite brings its own cases, so it cannot go with --cases");
    }
    if (everyCase && save != null) {
      throw Failure.refusal(
          "--save keeps a shrunk failure, so it needs one solution and no --keep-going");
    }
    if (json != null && Solution.isSource(json)) {
      throw Failure.refusal("--json needs a file for the results, and " + json + " is a source");
    }
    Terms terms = terms();
    long seed = seedOption.givenOrFresh();
    long largest = problem.size("--max-size", maxSize, MAX_SIZE);
    int count =
        cases == null
            ? TestSet.USUAL_CASES
            : (int) Token.ofArgument("--cases", cases).within("C", 1, MAX_CASES);
    List<TestCase> tests =
        suite == null
            ? TestSet.of(terms.entry(), seed, count, largest)
            : UserSuite.read(terms.entry(), CaseFiles.checked("--suite", suite), largest, shell);
    return new Agenda(terms, tests, seed, everyCase, CaseFiles.checked("--save", save));
  }

  private Terms terms() {
    if (seconds != null && !(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw Failure.refusal("--time-limit must be above 0 and at most a day, not " + seconds);
    }
    if (megabytes != null && !new File("/proc/self/status").exists()) {
      throw Failure.refusal(
          "--memory-limit needs Linux, since this system does not tell a program's memory");
    }
    long bytes =
        megabytes == null
            ? Long.MAX_VALUE
            : Limits.MEGABYTE
                * Token.ofArgument("--memory-limit", megabytes).within("MB", 1, MAX_MEGABYTES);
    Entry entry = problem.entry();
    return new Terms(
        entry,
        seconds == null ? problem.timeLimit() : seconds,
        seconds == null,
        bytes,
        strict || entry.statement().exact());
  }
}
