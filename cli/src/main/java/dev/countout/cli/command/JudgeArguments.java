package dev.countout.cli.command;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.ShellOptions;
import dev.countout.judge.JudgeRules;
import dev.countout.judge.TestSet;
import dev.countout.judge.languages.CourseFiles;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.ProcFiles;
import dev.countout.judge.submission.ClassLayout;
import dev.countout.judge.submission.SubmissionChoices;
import dev.countout.judge.submission.Submissions;
import dev.countout.problems.cases.SuiteReader;
import dev.countout.problems.cases.TestPlanner;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileNames;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Seconds;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The options of {@code judge}, and the reading of their values. */
final class JudgeArguments {
  private static final int MAX_SIZE_ALLOWED = 10_000_000;
  private static final long MAX_MEGABYTES = 1 << 30;
  private static final int MAX_JOBS = 256;

  static final Option PROJECT =
      Option.withValue(
          "--project",
          "DIR",
          "Judge the one program in this folder or zip, which may have several files.");
  static final Option MAIN =
      Option.withValue(
          "--main",
          "FILE",
          "Judge the program that begins in FILE, for a project and for each student who has that file.");
  static final Option LAYOUT =
      Option.withValue(
              "--layout",
              "LAYOUT",
              "How the files of a class are named: moodle, blackboard, brightspace, canvas or plain. The default is the layout that fits the most names.")
          .withChoices(
              Stream.of(ClassLayout.values())
                  .map(layout -> layout.name().toLowerCase(Locale.ROOT))
                  .toArray(String[]::new));
  static final Option DRIVER =
      Option.withValue(
              "--driver",
              "FILE",
              "Judge a function: FILE is your own program, which reads the input, calls the function and prints the result. Give it once for each language.")
          .repeatable();
  static final Option WITH =
      Option.withValue(
              "--with",
              "PATH",
              "Let every program use this file or folder of jars, headers, modules or sources. It may be repeated.")
          .repeatable();
  static final Option CASES =
      Option.withValue("--cases", "C", "Generate C cases. The default is 100.");
  static final Option MAX_SIZE =
      Option.withValue(
          "--max-size",
          "N",
          "The largest size to generate, up to 1e7. The default is the problem's largest.");
  static final Option SUITE =
      Option.withValue("--suite", "DIR|FILE", "Run these inputs instead of generated ones.");
  static final Option TIME_LIMIT =
      Option.withValue(
          "--time-limit",
          "SECONDS",
          "The processor time allowed for one case. The default is the problem's, with extra time for slower languages.");
  static final Option MEMORY_LIMIT =
      Option.withValue(
          "--memory-limit",
          "MB",
          "The memory allowed, which is 2048 by default for a source. A program that uses more gets the verdict MLE. Linux only.");
  static final Option STRICT =
      Option.flag("--strict", "Compare the output line by line, including its spaces.");
  static final Option KEEP_GOING =
      Option.flag("--keep-going", "Run every case, even after a failure, and print a table.");
  static final Option JOBS =
      Option.withValue(
          "--jobs",
          "J",
          "Run J cases at once. The default is the number of cores for a source, and 1 for a command.");
  static final Option NO_SANITIZE =
      Option.flag("--no-sanitize", "Do not look for undefined behaviour in C and C++.");
  static final Option NO_SANDBOX =
      Option.flag(
          "--no-sandbox",
          "Build and run sources with your own rights. Use it only for code that you trust.");
  static final Option SAVE =
      Option.withValue(
          "--save",
          "DIR",
          "Save the failing case in DIR as counterexample.in and counterexample.out. When a table is printed, each failing solution gets a subfolder, which also contains its report.");
  static final Option CSV =
      Option.withValue(
          "--csv", "FILE", "Write the marks for a spreadsheet, with a row for each student.");
  static final Option JSON =
      Option.withValue("--json", "FILE", "Write each case's verdict, time and memory as JSON.");

  static final List<Option> ALL =
      CheckOptions.withProgress(
          PROJECT,
          MAIN,
          LAYOUT,
          DRIVER,
          WITH,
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

  private JudgeArguments() {}

  /** Returns whether --encoding is about the names in a zip, and so not about any text file. */
  static boolean hasClassZip(Arguments arguments) {
    return arguments.operands().stream().skip(1).findFirst().filter(JudgeTarget::isCode).isPresent()
        && arguments.operands().stream().anyMatch(Submissions::isZip);
  }

  /** Returns what the options say about reading the submissions. */
  static SubmissionChoices choices(
      Arguments arguments,
      JudgeTarget target,
      Charset zipEncoding,
      Optional<SaveFolder> save,
      Monitor monitor) {
    for (Option option : List.of(MAIN, DRIVER, WITH)) {
      if (target.isCommand() && arguments.has(option)) {
        throw new BadInput(option.name() + " is for sources, so it cannot be used with a command");
      }
    }
    List<String> drivers = paths(arguments, DRIVER, target);
    List<String> shared = paths(arguments, WITH, target);
    for (String folder : shared) {
      if (target.isClass()
          && target.words().stream()
              .anyMatch(name -> FileNames.real(name).startsWith(FileNames.real(folder)))) {
        throw new BadInput(
            "--with "
                + folder
                + " holds the class, so students could use each other's work; give a folder with only the course's files");
      }
    }
    Predicate<Path> isGiven =
        entry ->
            Stream.concat(drivers.stream(), shared.stream())
                .anyMatch(name -> FileNames.isSameFile(entry, FileNames.path(name)));
    return new SubmissionChoices(
        arguments
            .value(MAIN)
            .map(file -> file.replace(File.separatorChar, '/').replaceFirst("^\\./", "")),
        layout(arguments, target),
        zipEncoding,
        CourseFiles.read(drivers, shared, monitor),
        isGiven.or(entry -> save.filter(folder -> folder.isWithin(entry)).isPresent()));
  }

  /** A student's replay runs in the student's own folder, so for a class the paths are absolute. */
  private static List<String> paths(Arguments arguments, Option option, JudgeTarget target) {
    if (arguments.values(option).contains("")) {
      throw new BadInput(option.name() + " needs the name of a file");
    }
    return arguments.values(option).stream()
        .map(name -> target.isClass() ? FileNames.path(name).toAbsolutePath().toString() : name)
        .toList();
  }

  private static Optional<ClassLayout> layout(Arguments arguments, JudgeTarget target) {
    if (!target.isClass() && arguments.has(LAYOUT)) {
      throw new BadInput(
          "--layout says how a class is named, and there is no class here; remove it");
    }
    return arguments.value(LAYOUT).map(name -> ClassLayout.valueOf(name.toUpperCase(Locale.ROOT)));
  }

  static int jobs(Arguments arguments, JudgeTarget target) {
    // A command may keep files in the working folder, so two runs of it could disturb each other.
    int usual = target.isCommand() ? 1 : Runtime.getRuntime().availableProcessors();
    return (int) CheckOptions.count(arguments, JOBS, "J", MAX_JOBS).orElse(usual);
  }

  static TestSet testSet(Arguments arguments, ProblemOperand chosen, Shell shell) {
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

  static JudgeRules rules(Arguments arguments, ProblemOperand chosen, JudgeTarget target) {
    if (arguments.has(MEMORY_LIMIT) && !ProcFiles.AVAILABLE) {
      throw new BadInput(
          "--memory-limit needs Linux, since this system does not report a program's memory");
    }
    OptionalLong megabytes = CheckOptions.count(arguments, MEMORY_LIMIT, "MB", MAX_MEGABYTES);
    return new JudgeRules(
        chosen.problem(),
        arguments.value(TIME_LIMIT).map(JudgeArguments::parseSeconds).orElse(chosen.timeLimit()),
        !arguments.has(TIME_LIMIT) && chosen.problem().statement().extraTime(),
        megabytes.isPresent()
            ? Limits.MEGABYTE * megabytes.getAsLong()
            : target.isCommand() ? Long.MAX_VALUE : Limits.DEFAULT_MEMORY_BYTES,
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
