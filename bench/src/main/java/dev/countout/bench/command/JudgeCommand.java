package dev.countout.bench.command;

import dev.countout.bench.cases.Folders;
import dev.countout.bench.cases.TestPlanner;
import dev.countout.bench.judge.CaseTable;
import dev.countout.bench.judge.Judge;
import dev.countout.bench.judge.JudgeOptions;
import dev.countout.bench.judge.JudgeOptions.Display;
import dev.countout.bench.judge.JudgeOptions.StopRule;
import dev.countout.bench.judge.JudgeRules;
import dev.countout.bench.judge.MarkSheet;
import dev.countout.bench.judge.Results;
import dev.countout.bench.judge.ResultsJson;
import dev.countout.bench.judge.Submission;
import dev.countout.bench.judge.SuiteReader;
import dev.countout.bench.judge.TestSet;
import dev.countout.bench.judge.Verdict;
import dev.countout.bench.process.Limits;
import dev.countout.bench.process.Platform;
import dev.countout.bench.process.ProcFiles;
import dev.countout.bench.process.SourceFile;
import dev.countout.cli.problem.Problems;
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
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Finds the smallest input on which someone's program is wrong. */
final class JudgeCommand implements Command {
  private static final int MAX_SIZE_ALLOWED = 10_000_000;
  private static final double MAX_SECONDS = 86_400;
  private static final long MAX_MEGABYTES = 1 << 30;
  private static final int MAX_JOBS = 256;

  /**
   * The maximum number of sources that get a table column each. With more sources the table would
   * be too wide, so each source gets a row instead.
   */
  private static final int MAX_COLUMNS = 4;

  /** Supplies the platform. Tests pass a fake platform to simulate other operating systems. */
  private final Supplier<Platform> platform;

  JudgeCommand(Supplier<Platform> platform) {
    this.platform = platform;
  }

  private static final Option CASES =
      Option.withValue("--cases", "C", "Generate C cases. The default is 100.");
  private static final Option MAX_SIZE =
      Option.withValue(
          "--max-size",
          "N",
          "The largest size to generate, up to 1e7. The default is the problem's largest.");
  private static final Option SUITE =
      Option.withValue("--suite", "DIR|FILE", "Run these inputs instead of generated ones.");
  private static final Option TIME_LIMIT =
      Option.withValue(
          "--time-limit",
          "SECONDS",
          "The processor time allowed for one case. The default is the problem's, with extra time for slower languages.");
  private static final Option MEMORY_LIMIT =
      Option.withValue(
          "--memory-limit",
          "MB",
          "The memory allowed. A program that uses more gets the verdict MLE. Linux only.");
  private static final Option STRICT =
      Option.flag("--strict", "Compare the output line by line, including its spaces.");
  private static final Option KEEP_GOING =
      Option.flag("--keep-going", "Run every case, even after a failure, and print a table.");
  private static final Option JOBS =
      Option.withValue(
          "--jobs",
          "J",
          "Run J cases at once. The default is the number of cores for a source, and 1 for a command.");
  private static final Option NO_SANITIZE =
      Option.flag("--no-sanitize", "Do not look for undefined behaviour in C and C++.");
  private static final Option SAVE =
      Option.withValue(
          "--save",
          "DIR",
          "Save the failing case in DIR as counterexample.in and counterexample.out. When a table is printed, each failing solution gets a subfolder, which also contains its report.");
  private static final Option CSV =
      Option.withValue(
          "--csv", "FILE", "Write the marks for a spreadsheet, with a row for each solution.");
  private static final Option JSON =
      Option.withValue("--json", "FILE", "Write each case's verdict, time and memory as JSON.");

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
        JOBS,
        NO_SANITIZE,
        SAVE,
        CSV,
        JSON,
        ShellOptions.ENCODING);
  }

  @Override
  public Help help() {
    return new Help(
        Help.Group.TEST,
        "Find the smallest input on which a program is wrong.",
        "judge cses-2163 mine.cpp\njudge cses-2163 -- pypy3 mine.py\njudge homework.problem submissions --csv marks.csv",
        "judge PROBLEM [OPTION...] (SOURCE | FOLDER)...\njudge PROBLEM [OPTION...] -- COMMAND...",
        ChosenProblem.HELP
            + "\nA SOURCE is in C, C++, Python, Java, Kotlin, JavaScript, Go or Rust.\nThe program runs with no sandbox, so judge only code that you would run anyway.");
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    arguments.requireOperands(2, Integer.MAX_VALUE, "a PROBLEM, and then a SOURCE or a COMMAND");
    List<String> operands = arguments.operands().subList(1, arguments.operands().size());
    ChosenProblem chosen = ChosenProblem.named(arguments.operands().get(0), shell);
    JudgeRules rules = rules(arguments, chosen);
    List<String> sources = sources(operands, arguments.hasEndOfOptions());
    JudgeOptions options = options(arguments, sources);
    try (OutputFile json = resultsFile(arguments, JSON);
        OutputFile csv = resultsFile(arguments, CSV)) {
      List<Submission> submissions =
          sources.isEmpty() ? List.of() : Submission.find(sources, shell);
      TestSet set = testSet(arguments, chosen, shell);
      Judge judge = new Judge(rules, set, options, platform.get(), shell);
      List<Results> all =
          sources.isEmpty()
              ? List.of(judge.judgeCommand(operands))
              : judge.judgeSources(submissions);
      List<String> table =
          switch (options.display()) {
            case REPORT -> List.of();
            case TABLE_BY_CASE -> CaseTable.lines(set, all);
            case TABLE_BY_SUBMISSION -> new MarkSheet(set, all).lines();
          };
      table.forEach(shell::println);
      write(json, () -> ResultsJson.of(chosen.problem(), set, all));
      write(csv, new MarkSheet(set, all)::csv);
      if (all.stream().anyMatch(results -> results.verdict() != Verdict.AC)) {
        throw new Failure(Exit.NO, "");
      }
    }
  }

  /** Opens the file that an option names, so that a bad path is found before judging starts. */
  private static OutputFile resultsFile(Arguments arguments, Option option) {
    Optional<String> name = arguments.value(option);
    if (name.filter(file -> SourceFile.isSource(file) || Problems.isFile(file)).isPresent()) {
      throw Failure.badInput(
          name.get()
              + " is a source file, and "
              + option.name()
              + " would overwrite it; give another file name for the results");
    }
    return name.map(OutputFile::create).orElse(null);
  }

  /** Writes a results file, unless it is null because its option was not given. */
  private static void write(OutputFile file, Supplier<String> text) {
    if (file != null) {
      file.sink().text(text.get());
      file.commit();
    }
  }

  /** Returns the sources and folders to judge, or an empty list if the operands are a command. */
  private static List<String> sources(List<String> operands, boolean afterDashes) {
    String first = operands.get(0);
    if (operands.size() == 2 && first.equals("java") && operands.get(1).endsWith(".java")) {
      return operands.subList(1, 2); // That command would compile again for every case.
    }
    if (first.toLowerCase(Locale.ROOT).endsWith(".zip")) {
      Folders.rejectZip(first);
    }
    // "-- python3 a.py" and "-- ./a.py" are commands, even if a folder named python3 exists.
    boolean isCommand =
        afterDashes && (isFolder(first) || (first.contains("/") && new File(first).canExecute()));
    return !isCommand
            && operands.stream().allMatch(name -> SourceFile.isSource(name) || isFolder(name))
        ? operands
        : List.of();
  }

  private static boolean isFolder(String name) {
    return new File(name).isDirectory();
  }

  private static JudgeOptions options(Arguments arguments, List<String> sources) {
    boolean keepGoing = arguments.has(KEEP_GOING);
    Display display;
    if (sources.stream().anyMatch(JudgeCommand::isFolder)
        || (sources.size() > MAX_COLUMNS && !keepGoing)) {
      display = Display.TABLE_BY_SUBMISSION;
    } else {
      display = keepGoing || sources.size() > 1 ? Display.TABLE_BY_CASE : Display.REPORT;
    }
    StopRule stopRule;
    if (keepGoing || display == Display.TABLE_BY_CASE) {
      stopRule = StopRule.NEVER;
    } else {
      stopRule =
          display == Display.REPORT && !arguments.has(CSV)
              ? StopRule.FIRST_FAILURE
              : StopRule.REPEATED_TIMEOUTS;
    }
    // A command may keep files in the working folder, so two runs of it could disturb each other.
    int defaultJobs = sources.isEmpty() ? 1 : Runtime.getRuntime().availableProcessors();
    return new JudgeOptions(
        display,
        stopRule,
        (int) BenchOptions.count(arguments, JOBS, "J", MAX_JOBS).orElse(defaultJobs),
        display != Display.TABLE_BY_CASE || arguments.has(CSV) || arguments.has(SAVE),
        !arguments.has(NO_SANITIZE),
        BenchOptions.folder(arguments, SAVE));
  }

  private static TestSet testSet(Arguments arguments, ChosenProblem chosen, Shell shell) {
    if (arguments.has(SUITE) && arguments.has(CASES)) {
      throw Failure.badInput(
          "--suite runs stored cases and generates none, so it cannot be used with --cases");
    }
    long seed = BenchOptions.seed(arguments);
    long maxSize = chosen.maxSize(arguments, MAX_SIZE, MAX_SIZE_ALLOWED);
    int count =
        (int)
            BenchOptions.count(arguments, CASES, "C", BenchOptions.MAX_CASES)
                .orElse(TestPlanner.DEFAULT_COUNT);
    return new TestSet(
        BenchOptions.folder(arguments, SUITE)
            .map(suite -> SuiteReader.read(chosen.problem(), suite, maxSize, shell))
            .orElseGet(() -> TestPlanner.plan(chosen.problem(), seed, count, maxSize)),
        seed);
  }

  private static JudgeRules rules(Arguments arguments, ChosenProblem chosen) {
    if (arguments.has(MEMORY_LIMIT) && !ProcFiles.AVAILABLE) {
      throw Failure.badInput(
          "--memory-limit needs Linux, since this system does not report a program's memory");
    }
    OptionalLong megabytes = BenchOptions.count(arguments, MEMORY_LIMIT, "MB", MAX_MEGABYTES);
    return new JudgeRules(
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
      throw Failure.unexpected(
          TIME_LIMIT.name(), text, "a number of seconds above 0 and at most 86400");
    }
    return seconds;
  }
}
