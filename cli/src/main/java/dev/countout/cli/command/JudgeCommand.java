package dev.countout.cli.command;

import dev.countout.cli.shell.CheckFailed;
import dev.countout.cli.shell.Command;
import dev.countout.cli.shell.Help;
import dev.countout.cli.shell.Launch;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.judge.Judge;
import dev.countout.judge.JudgeOptions;
import dev.countout.judge.JudgeOptions.StopRule;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.Results;
import dev.countout.judge.SuiteReader;
import dev.countout.judge.TestSet;
import dev.countout.judge.Verdict;
import dev.countout.judge.build.Language;
import dev.countout.judge.report.CaseTable;
import dev.countout.judge.report.Feedback;
import dev.countout.judge.report.MarkSheet;
import dev.countout.judge.report.ResultsJson;
import dev.countout.judge.report.SolutionReport;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.judge.run.ProcFiles;
import dev.countout.judge.run.TempFolder;
import dev.countout.judge.submission.Submission;
import dev.countout.judge.submission.Submissions;
import dev.countout.problems.Problems;
import dev.countout.problems.cases.TestPlanner;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.OutputFile;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Seconds;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Finds the smallest input on which someone's program is wrong. */
final class JudgeCommand implements Command {
  private static final int MAX_SIZE_ALLOWED = 10_000_000;

  private static final long MAX_MEGABYTES = 1 << 30;
  private static final int MAX_JOBS = 256;

  /** What is printed on standard output. */
  private enum Display {
    /** The full report on one solution. */
    REPORT,
    /** A table with a row for each case, and a column for each solution. */
    TABLE_BY_CASE,
    /** A table with a row for each solution. */
    TABLE_BY_SUBMISSION
  }

  /** Supplies the platform. Tests pass a fake platform to simulate other operating systems. */
  private final Supplier<Platform> platform;

  JudgeCommand(Supplier<Platform> platform) {
    this.platform = platform;
  }

  private static final Option PROJECT =
      Option.withValue(
          "--project",
          "DIR",
          "Judge the one program in this folder or zip, which may have several files.");
  private static final Option MAIN =
      Option.withValue(
          "--main",
          "FILE",
          "Where a student or a project has several programs, judge the one that begins in FILE.");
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
          "The memory allowed, which is 2048 by default for a source. A program that uses more gets the verdict MLE. Linux only.");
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
  private static final Option NO_SANDBOX =
      Option.flag(
          "--no-sandbox",
          "Build and run sources with your own rights. Use it only for code that you trust.");
  private static final Option SAVE =
      Option.withValue(
          "--save",
          "DIR",
          "Save the failing case in DIR as counterexample.in and counterexample.out. When a table is printed, each failing solution gets a subfolder, which also contains its report.");
  private static final Option CSV =
      Option.withValue(
          "--csv", "FILE", "Write the marks for a spreadsheet, with a row for each program.");
  private static final Option JSON =
      Option.withValue("--json", "FILE", "Write each case's verdict, time and memory as JSON.");

  @Override
  public List<Option> options() {
    return CheckOptions.withProgress(
        PROJECT,
        MAIN,
        CheckOptions.SEED,
        CASES,
        MAX_SIZE,
        SUITE,
        TIME_LIMIT,
        MEMORY_LIMIT,
        STRICT,
        KEEP_GOING,
        JOBS,
        NO_SANITIZE,
        NO_SANDBOX,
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
        "judge cses-2163 mine.cpp\njudge cses-2163 -- pypy3 mine.py\njudge homework.problem class.zip --csv marks.csv",
        "judge PROBLEM [OPTION...] (SOURCE | CLASS)...\njudge PROBLEM [OPTION...] --project DIR\njudge PROBLEM [OPTION...] -- COMMAND...",
        ProblemOperand.HELP
            + "\nA SOURCE is in "
            + Language.NAMES
            + ".\nA CLASS is a folder or a zip that holds the work of each student.\nOn Linux, a source is built and run in a sandbox.\nA COMMAND runs with your own rights.");
  }

  @Override
  public void run(Arguments arguments, Shell shell) {
    shell.willWrite(arguments, CSV, JSON);
    ProblemOperand chosen = ProblemOperand.read(arguments.operands(), shell);
    JudgeTarget target =
        JudgeTarget.of(
            chosen.rest(), arguments.hasEndOfOptions(), CheckOptions.folder(arguments, PROJECT));
    if (target.isCommand() && chosen.problem().channels().usesFiles()) {
      throw new BadInput(
          chosen.title()
              + " uses files in the program's working folder, and a command has no folder of its own; give the source, or --project");
    }
    JudgeRules rules = rules(arguments, chosen, !target.isCommand());
    Display display = display(arguments, target);
    Optional<String> saveFolder = CheckOptions.folder(arguments, SAVE);
    Platform computer =
        target.isCommand() ? platform.get() : withSandbox(arguments, target.isClass(), shell);
    try (OutputFile json = resultsFile(arguments, JSON);
        OutputFile csv = resultsFile(arguments, CSV);
        TempFolder unpacked = new TempFolder()) {
      Predicate<Path> isOutput =
          path ->
              saveFolder
                  .filter(folder -> FileNames.isSameFile(path, FileNames.path(folder)))
                  .isPresent();
      List<Submission> submissions =
          target.submissions(new Submissions(arguments.value(MAIN), isOutput, unpacked, shell));
      target.files(submissions).forEach(shell.files().uses()::willRead);
      saveFolder.ifPresent(
          folder ->
              shell
                  .files()
                  .uses()
                  .willWriteInside(
                      SAVE.name(), folder, savedFiles(folder, display, target, submissions)));
      TestSet set = testSet(arguments, chosen, shell);
      Judge judge = new Judge(rules, set, options(arguments, target, display), computer, shell);
      SolutionReport reports =
          new SolutionReport(chosen.problem(), set, computer, Launch.command(), target.isClass());
      Optional<Feedback> feedback =
          saveFolder
              .filter(any -> display != Display.REPORT)
              .map(folder -> new Feedback(folder, reports));
      List<Results> all = new ArrayList<>();
      Consumer<Results> listener =
          results -> {
            all.add(results);
            feedback.ifPresent(folder -> folder.save(results));
          };
      if (target.isCommand()) {
        listener.accept(judge.judgeCommand(target.words()));
      } else {
        judge.judgeSources(submissions, listener);
      }
      List<String> lines =
          switch (display) {
            case REPORT -> reports.lines(all.get(0), saveFolder);
            case TABLE_BY_CASE -> CaseTable.lines(reports, all);
            case TABLE_BY_SUBMISSION -> new MarkSheet(set, all).lines();
          };
      lines.forEach(shell::println);
      write(json, () -> ResultsJson.of(chosen.problem(), set, all));
      write(csv, new MarkSheet(set, all)::csv);
      if (all.stream().anyMatch(results -> results.verdict() != Verdict.AC)) {
        throw new CheckFailed("");
      }
    }
  }

  /** Returns the platform with its sandbox on, if it has one. A class is not judged without one. */
  private Platform withSandbox(Arguments arguments, boolean isClass, Shell shell) {
    Platform computer = platform.get();
    if (arguments.has(NO_SANDBOX)) {
      return computer;
    }
    Optional<String> why = computer.whyNoSandbox();
    if (why.isEmpty()) {
      return computer.withSandbox();
    }
    String missing = "there is no sandbox on this computer, because " + why.get();
    if (isClass) {
      throw new BadInput(
          missing
              + "; without it, a student's program could read or delete your files. Give --no-sandbox to judge the class anyway");
    }
    shell.note(missing + "; the program runs in a folder of its own, but with your rights");
    return computer;
  }

  /** Returns every file that --save may write. */
  private static List<File> savedFiles(
      String folder, Display display, JudgeTarget target, List<Submission> submissions) {
    if (display == Display.REPORT) {
      return Feedback.counterexampleIn(folder).toList();
    }
    List<Submission> judged =
        target.isCommand()
            ? List.of(Submission.ofCommand(String.join(" ", target.words())))
            : submissions;
    return judged.stream().flatMap(each -> Feedback.filesOf(each, folder)).toList();
  }

  /**
   * Opens the file that an option names, so that a bad path is found before judging starts. A
   * source's name is refused, because in {@code --csv *.py} the first source is not an input.
   */
  private static OutputFile resultsFile(Arguments arguments, Option option) {
    Optional<String> name = arguments.value(option);
    if (name.filter(file -> Language.ofFile(file).isPresent() || Problems.isFile(file))
        .isPresent()) {
      throw new BadInput(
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

  private static Display display(Arguments arguments, JudgeTarget target) {
    boolean keepGoing = arguments.has(KEEP_GOING);
    if (target.isClass()
        && (!keepGoing || target.words().stream().anyMatch(Submissions::holdsSeveralFiles))) {
      return Display.TABLE_BY_SUBMISSION;
    }
    return keepGoing || (!target.isCommand() && target.words().size() > 1)
        ? Display.TABLE_BY_CASE
        : Display.REPORT;
  }

  private static JudgeOptions options(Arguments arguments, JudgeTarget target, Display display) {
    StopRule stopRule;
    if (arguments.has(KEEP_GOING) || display == Display.TABLE_BY_CASE) {
      stopRule = StopRule.NEVER;
    } else {
      stopRule =
          display == Display.REPORT && !arguments.has(CSV)
              ? StopRule.FIRST_FAILURE
              : StopRule.REPEATED_TIMEOUTS;
    }
    // A command may keep files in the working folder, so two runs of it could disturb each other.
    int defaultJobs = target.isCommand() ? 1 : Runtime.getRuntime().availableProcessors();
    return new JudgeOptions(
        stopRule,
        (int) CheckOptions.count(arguments, JOBS, "J", MAX_JOBS).orElse(defaultJobs),
        display != Display.TABLE_BY_CASE || arguments.has(CSV) || arguments.has(SAVE),
        display != Display.TABLE_BY_SUBMISSION || arguments.has(SAVE),
        !arguments.has(NO_SANITIZE),
        target.isClass());
  }

  private static TestSet testSet(Arguments arguments, ProblemOperand chosen, Shell shell) {
    if (arguments.has(SUITE) && arguments.has(CASES)) {
      throw new BadInput(
          "--suite runs stored cases and generates none, so it cannot be used with --cases");
    }
    long seed = CheckOptions.seed(arguments);
    long maxSize = chosen.maxSize(arguments, MAX_SIZE, MAX_SIZE_ALLOWED);
    int count =
        (int)
            CheckOptions.count(arguments, CASES, "C", CheckOptions.MAX_CASES)
                .orElse(TestPlanner.DEFAULT_COUNT);
    return new TestSet(
        CheckOptions.folder(arguments, SUITE)
            .map(suite -> SuiteReader.read(chosen.problem(), suite, maxSize, shell.files()))
            .orElseGet(() -> TestPlanner.plan(chosen.problem(), seed, count, maxSize)),
        seed);
  }

  private static JudgeRules rules(Arguments arguments, ProblemOperand chosen, boolean forSources) {
    if (arguments.has(MEMORY_LIMIT) && !ProcFiles.AVAILABLE) {
      throw new BadInput(
          "--memory-limit needs Linux, since this system does not report a program's memory");
    }
    OptionalLong megabytes = CheckOptions.count(arguments, MEMORY_LIMIT, "MB", MAX_MEGABYTES);
    return new JudgeRules(
        chosen.problem(),
        arguments.value(TIME_LIMIT).map(JudgeCommand::parseSeconds).orElse(chosen.timeLimit()),
        !arguments.has(TIME_LIMIT) && chosen.problem().statement().extraTime(),
        megabytes.isPresent()
            ? Limits.MEGABYTE * megabytes.getAsLong()
            : forSources ? Limits.DEFAULT_MEMORY_BYTES : Long.MAX_VALUE,
        arguments.has(STRICT) || chosen.problem().statement().exact());
  }

  private static double parseSeconds(String text) {
    try {
      return Seconds.parse(text);
    } catch (BadInput bad) {
      throw bad.at(TIME_LIMIT.name());
    }
  }
}
