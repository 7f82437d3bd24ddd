package dev.countout.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.judge.JudgeOptions.Extra;
import dev.countout.judge.JudgeOptions.StopRule;
import dev.countout.judge.languages.CourseFiles;
import dev.countout.judge.report.SolutionReport;
import dev.countout.judge.run.Limits;
import dev.countout.judge.run.Platform;
import dev.countout.judge.submission.Submission;
import dev.countout.judge.submission.SubmissionChoices;
import dev.countout.judge.submission.Submissions;
import dev.countout.problems.Catalogue;
import dev.countout.problems.Problem;
import dev.countout.problems.Statement;
import dev.countout.problems.cases.TestPlanner;
import dev.countout.queries.io.TempFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Judges real programs for a test. By default the problem is BOJ 11025, on three cases with N up to
 * 50, in the sandbox if there is one, and without the sanitizers. The setters return this object.
 */
public final class Judging {
  private static final Platform COMPUTER = Platform.current();

  private final Path folder;
  private final Notes notes = new Notes();
  private final Set<Extra> extras = EnumSet.of(Extra.SHRINK, Extra.DIAGNOSE);
  private Problem problem = Catalogue.find("boj-11025");
  private List<String> inputs = List.of();
  private int cases = 3;
  private long maxSize = 50;
  private Optional<Double> seconds = Optional.empty();
  private long memoryBytes = Limits.DEFAULT_MEMORY_BYTES;
  private Platform platform = Tools.hasSandbox() ? COMPUTER.withSandbox() : COMPUTER;
  private final List<String> drivers = new ArrayList<>();
  private final List<String> shared = new ArrayList<>();
  private Optional<String> main = Optional.empty();

  /** The programs are written into {@code folder}, and named relative to it. */
  public Judging(Path folder) {
    this.folder = folder;
  }

  /** Takes an id, or the text of a problem file with " | " for each line end. */
  public Judging problem(String text) {
    problem = Fakes.problem(text);
    return this;
  }

  public Judging cases(int count, long largest) {
    cases = count;
    maxSize = largest;
    return this;
  }

  /** Runs these inputs instead of generated ones. */
  public Judging inputs(String... texts) {
    inputs = List.of(texts);
    return this;
  }

  public Judging timeLimit(double limit) {
    seconds = Optional.of(limit);
    return this;
  }

  public Judging memoryLimit(long megabytes) {
    memoryBytes = megabytes * Limits.MEGABYTE;
    return this;
  }

  public Judging sanitized() {
    extras.add(Extra.SANITIZE);
    return this;
  }

  /** Only runs the cases, and does not look into a failure. */
  public Judging verdictOnly() {
    extras.clear();
    return this;
  }

  public Judging on(Platform computer) {
    platform = computer;
    return this;
  }

  public Judging withoutSandbox() {
    return on(COMPUTER);
  }

  public Judging main(String file) {
    main = Optional.of(file);
    return this;
  }

  /** Writes a driver, and uses it. */
  public Judging driver(String name, String code) {
    drivers.add(path(name));
    return write(name, code);
  }

  public Judging with(String name) {
    shared.add(path(name));
    return this;
  }

  /** Writes files. The arguments are a path, its text, the next path, and so on. */
  public Judging write(String... pathsAndTexts) {
    Samples.write(folder, pathsAndTexts);
    return this;
  }

  /** Writes a source, judges it, and returns the report. */
  public String source(String name, String code) {
    write(name, code);
    return report(
        judge(StopRule.FIRST_FAILURE, found -> found.ofSources(List.of(path(name)))).get(0));
  }

  public String project(String name) {
    return report(
        judge(StopRule.FIRST_FAILURE, found -> List.of(found.ofProject(path(name)))).get(0));
  }

  public String command(String... words) {
    return report(judge(StopRule.FIRST_FAILURE).judgeCommand(List.of(words)));
  }

  public List<Mark> markClass(String name) {
    extras.add(Extra.SKIP_WHAT_CANNOT_BE_JUDGED);
    return judge(StopRule.REPEATED_TIMEOUTS, found -> found.ofClass(List.of(path(name))));
  }

  /** Marks a class, and returns the name and the verdict of each row. */
  public List<String> verdicts(String name) {
    return markClass(name).stream().map(mark -> mark.name() + " " + mark.verdict()).toList();
  }

  public String report(Mark mark) {
    boolean isClass = extras.contains(Extra.SKIP_WHAT_CANNOT_BE_JUDGED);
    return String.join(
            "\n",
            new SolutionReport(rules(), set(), platform, List.of("countout"), isClass, false)
                .lines(mark, Optional.empty()))
        + "\n";
  }

  /** Runs the replay of a report in the folder, and returns what it prints. */
  public String replay(String report) throws IOException {
    return Samples.replay(folder, report);
  }

  public String notes() {
    return notes.text();
  }

  private String path(String name) {
    return folder + "/" + name;
  }

  private List<Mark> judge(StopRule rule, Function<Submissions, List<Submission>> finder) {
    try (TempFolder unpacked = new TempFolder()) {
      SubmissionChoices choices =
          new SubmissionChoices(
              main,
              Optional.empty(),
              UTF_8,
              CourseFiles.read(drivers, shared, notes),
              entry -> false);
      return judge(rule).judge(finder.apply(new Submissions(choices, unpacked, notes)));
    }
  }

  private Judge judge(StopRule rule) {
    return new Judge(rules(), set(), new JudgeOptions(rule, 2, extras), platform, notes);
  }

  private JudgeRules rules() {
    Statement statement = problem.statement();
    return new JudgeRules(
        problem,
        seconds.orElse(statement.timeLimit()),
        seconds.isEmpty() && statement.extraTime(),
        memoryBytes,
        statement.exact());
  }

  private TestSet set() {
    return inputs.isEmpty()
        ? new TestSet(TestPlanner.plan(problem, 1, cases, maxSize), 1)
        : Fakes.set(problem, inputs);
  }
}
