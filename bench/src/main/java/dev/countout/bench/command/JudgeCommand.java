package dev.countout.bench.command;

import dev.countout.bench.cases.TestCase;
import dev.countout.bench.cases.TestPlanner;
import dev.countout.bench.judge.Agenda;
import dev.countout.bench.judge.Contest;
import dev.countout.bench.judge.SuiteReader;
import dev.countout.bench.judge.Terms;
import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Solution;
import dev.countout.cli.shell.Arguments;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Option;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.ShellOptions;
import java.io.File;
import java.util.List;
import java.util.OptionalLong;

/** Finds the smallest input on which someone's program is wrong. */
final class JudgeCommand implements Command {
  private static final int MAX_SIZE_ALLOWED = 10_000_000;
  private static final double MAX_SECONDS = 86_400;
  private static final long MAX_MEGABYTES = 1 << 30;

  private static final Option CASES =
      Option.withValue("--cases", "C", "Generate C cases. The default is 100.");
  private static final Option MAX_SIZE =
      Option.withValue(
          "--max-size",
          "N",
          "The largest size to generate, up to 1e7. The default is the problem's largest.");
  private static final Option SUITE =
      Option.withValue("--suite", "DIR|FILE", "Run these inputs in place of generated ones.");
  private static final Option TIME_LIMIT =
      Option.withValue(
          "--time-limit",
          "SECONDS",
          "The time allowed for one case. The default is the problem's, with extra time for slower languages.");
  private static final Option MEMORY_LIMIT =
      Option.withValue(
          "--memory-limit", "MB", "Give MLE to a program that uses more memory than this.");
  private static final Option STRICT =
      Option.flag("--strict", "Compare the output line by line, including its spaces.");
  private static final Option KEEP_GOING =
      Option.flag(
          "--keep-going",
          "Run every case, and print a table. This is the default for several sources.");
  private static final Option SAVE =
      Option.withValue(
          "--save", "DIR", "Keep a failure as counterexample.in and counterexample.out.");
  private static final Option JSON =
      Option.withValue("--json", "FILE", "Write each case's verdict, time and memory.");

  @Override
  public List<Option> options() {
    return BenchOptions.withProgress(
        BenchOptions.SEED,
        CASES,
        MAX_SIZE,
        SUITE,
        TIME_LIMIT,
        MEMORY_LIMIT,
        STRICT,
        KEEP_GOING,
        SAVE,
        JSON,
        ShellOptions.ENCODING);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.TEST,
        "Find the smallest input on which a program is wrong.",
        "judge cses-2163 mine.cpp\njudge cses-2163 -- pypy3 mine.py",
        "judge PROBLEM [OPTION...] SOURCE...\njudge PROBLEM [OPTION...] -- COMMAND...",
        ChosenProblem.HELP
            + "\nA SOURCE is in C, C++, Python, Java, Kotlin, JavaScript, Go or Rust.\nThe program runs with no sandbox, so judge only code that you would run anyway.");
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    arguments.requireOperands(2, Integer.MAX_VALUE, "a PROBLEM, and then a SOURCE or a COMMAND");
    List<String> operands = arguments.operands().subList(1, arguments.operands().size());
    List<String> sources = sources(operands, arguments.hasEndOfOptions());
    Contest contest =
        new Contest(
            agenda(arguments, arguments.has(KEEP_GOING) || sources.size() > 1, shell), shell);
    boolean accepted;
    try (OutputFile jsonFile = arguments.value(JSON).map(OutputFile::create).orElse(null)) {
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
  private static List<String> sources(List<String> operands, boolean afterDashes) {
    String first = operands.get(0);
    if (operands.size() == 2 && first.equals("java") && operands.get(1).endsWith(".java")) {
      return operands.subList(1, 2); // That command would compile again for every case.
    }
    boolean runsAsGiven = afterDashes && first.contains("/") && new File(first).canExecute();
    return !runsAsGiven && operands.stream().allMatch(Solution::isSource) ? operands : List.of();
  }

  private static Agenda agenda(Arguments arguments, boolean everyCase, Shell shell) {
    if (arguments.has(SUITE) && arguments.has(CASES)) {
      throw Failure.refusal("--suite brings its own cases, so it cannot go with --cases");
    }
    if (everyCase && arguments.has(SAVE)) {
      throw Failure.refusal(
          "--save keeps a shrunk failure, so it needs one solution and no --keep-going");
    }
    arguments
        .value(JSON)
        .filter(Solution::isSource)
        .ifPresent(
            json -> {
              throw Failure.refusal(
                  "--json needs a file for the results, and " + json + " is a source");
            });
    ChosenProblem chosen = ChosenProblem.named(arguments.operands().get(0), shell);
    Terms terms = terms(arguments, chosen);
    long seed = BenchOptions.seed(arguments);
    long maxSize = chosen.maxSize(arguments, MAX_SIZE, MAX_SIZE_ALLOWED);
    int count =
        (int)
            BenchOptions.count(arguments, CASES, "C", BenchOptions.MAX_CASES)
                .orElse(TestPlanner.DEFAULT_COUNT);
    List<TestCase> tests =
        BenchOptions.folder(arguments, SUITE)
            .map(suite -> SuiteReader.read(chosen.problem(), suite, maxSize, shell))
            .orElseGet(() -> TestPlanner.plan(chosen.problem(), seed, count, maxSize));
    return new Agenda(
        terms, tests, seed, everyCase, BenchOptions.folder(arguments, SAVE).orElse(null));
  }

  private static Terms terms(Arguments arguments, ChosenProblem chosen) {
    if (arguments.has(MEMORY_LIMIT) && !new File("/proc/self/status").exists()) {
      throw Failure.refusal(
          "--memory-limit needs Linux, since this system does not report a program's memory");
    }
    OptionalLong megabytes = BenchOptions.count(arguments, MEMORY_LIMIT, "MB", MAX_MEGABYTES);
    return new Terms(
        chosen.problem(),
        arguments.value(TIME_LIMIT).map(JudgeCommand::parseSeconds).orElse(chosen.timeLimit()),
        !arguments.has(TIME_LIMIT),
        megabytes.isPresent() ? Limits.MEGABYTE * megabytes.getAsLong() : Long.MAX_VALUE,
        arguments.has(STRICT) || chosen.problem().statement().exact());
  }

  private static double parseSeconds(String text) {
    double seconds;
    try {
      seconds = Double.parseDouble(text);
    } catch (NumberFormatException notANumber) {
      seconds = 0;
    }
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw Failure.unexpected(TIME_LIMIT.name(), text, "seconds above 0 and up to a day");
    }
    return seconds;
  }
}
