package dev.countout.judge;

import dev.countout.judge.JudgeOptions.Extra;
import dev.countout.judge.languages.BuildFailure;
import dev.countout.judge.languages.Builder;
import dev.countout.judge.languages.CChecks;
import dev.countout.judge.languages.Solution;
import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.Visible;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Judges one solution: builds it, runs its cases, and looks into its first failure. */
final class SolutionCheck {
  private final JudgeContext context;
  private final String name;
  private final CaseRunner runner;

  /** What built the solution, unless it is a command. */
  private final Optional<Builder> builder;

  /** Gives the build with the sanitizers, or nothing if that build fails. */
  private final Supplier<Optional<Solution>> sanitized;

  private SolutionCheck(
      JudgeContext context,
      String name,
      Solution solution,
      Optional<Builder> builder,
      Supplier<Optional<Solution>> sanitized) {
    this.context = context;
    this.name = name;
    this.builder = builder;
    this.sanitized = sanitized;
    runner = new CaseRunner(context.rules(), solution);
  }

  static SolutionCheck ofCommand(JudgeContext context, String name, Solution command) {
    return new SolutionCheck(context, name, command, Optional.empty(), Optional::empty);
  }

  /**
   * Builds a source, or throws a {@link BuildFailure}. If there is a spare core, the sanitized
   * program is built on it meanwhile. Otherwise that is built when it is needed.
   */
  static SolutionCheck build(
      JudgeContext context, String name, Builder builder, boolean hasSpareCore) {
    if (!hasSpareCore || !context.options().has(Extra.SANITIZE)) {
      return new SolutionCheck(
          context, name, builder.build(), Optional.of(builder), () -> buildSanitized(builder));
    }
    try (ParallelTasks<Optional<Solution>> builds =
        new ParallelTasks<>(
            2, 2, i -> i == 0 ? Optional.of(builder.build()) : buildSanitized(builder))) {
      Solution plain = builds.get(0).orElseThrow();
      Optional<Solution> sanitized = builds.get(1);
      return new SolutionCheck(context, name, plain, Optional.of(builder), () -> sanitized);
    }
  }

  private static Optional<Solution> buildSanitized(Builder builder) {
    try {
      return checksOf(builder).map(checks -> checks.buildSanitized(builder));
    } catch (BuildFailure failure) {
      return Optional.empty();
    }
  }

  private static Optional<CChecks> checksOf(Builder builder) {
    return builder.project().language().recipe().checks();
  }

  /** Runs the cases, and stops once the solution can no longer pass {@code needed} of them. */
  CaseResults runCases(int needed) {
    CaseResults cases = new TestRun(name, runner::run, runner.timeLimit(), context).run(needed);
    if (cases.passed().isEmpty()) {
      builder.ifPresent(source -> context.tools().requireWorking(source.project().language()));
    }
    return cases;
  }

  /** Looks into the first failure among the cases, or for undefined behaviour if there is none. */
  Findings findings(CaseResults cases) {
    noteWhatWasLenient(cases);
    Optional<Counterexample> found =
        cases.firstFailure().map(index -> investigate(cases.byIndex().get(index), index == 0));
    Optional<CaseResult> failure =
        found.map(Counterexample::smallest).filter(any -> context.options().has(Extra.DIAGNOSE));
    Optional<Builder> suspect = builder.filter(any -> failure.isPresent());
    return new Findings.Tested(
        runner.solution().script(),
        runner.timeLimit(),
        cases,
        found,
        found.isEmpty() ? searchForBug() : failure.flatMap(this::bugBehind),
        suspect
            .flatMap(source -> checksOf(source).map(checks -> checks.seriousWarnings(source)))
            .orElse(List.of()),
        suspect.map(source -> habitsOf(source, failure.get())).orElse(InputHabits.USUAL),
        failure.filter(CaseResult::passesWithExtraText).isPresent() && passesWithExtraText(cases));
  }

  private void noteWhatWasLenient(CaseResults cases) {
    if (cases.byIndex().values().stream().anyMatch(CaseResult::spacingDiffers)) {
      context
          .monitor()
          .note(
              name
                  + " prints different spaces or line breaks than the expected output; this problem allows that, but --strict does not");
    }
    int notRun = context.set().size() - cases.count();
    if (notRun > 0 && context.options().stopRule() == JudgeOptions.StopRule.REPEATED_TIMEOUTS) {
      String count = name + ": " + Visible.count(notRun, "case");
      context
          .monitor()
          .note(count + " did not run, after repeated timeouts; add --keep-going to run them all");
    }
  }

  private Counterexample investigate(CaseResult failure, boolean isFirstCase) {
    context.monitor().begin("shrinking", 0);
    boolean beforeReading =
        context.options().has(Extra.DIAGNOSE)
            && isFirstCase
            && failure.verdict() == Verdict.RE
            && runner.endsWithoutReading(failure);
    return beforeReading || !context.options().has(Extra.SHRINK)
        ? new Counterexample(failure, failure, failure.verdict(), beforeReading)
        : FailureShrinker.shrink(failure, runner::run, runner.timeLimit(), context.set().seed());
  }

  private InputHabits habitsOf(Builder source, CaseResult failure) {
    return InputHabits.of(
        !(failure.run().succeeded() && runner.endsWithoutReading(failure)),
        source.project().language().recipe(),
        checksOf(source)
            .filter(any -> source.project().driver().isEmpty())
            .map(checks -> checks.compiledText(source))
            .orElseGet(source.project()::text));
  }

  /** Returns whether extra text is the only fault. The cases that have not been run are run now. */
  private boolean passesWithExtraText(CaseResults known) {
    List<TestCase> tests = context.set().tests();
    IntFunction<CaseResult> result = i -> known.get(i).orElseGet(() -> runner.run(tests.get(i)));
    try (ParallelTasks<CaseResult> tasks =
        new ParallelTasks<>(tests.size(), context.options().jobs(), result)) {
      return IntStream.range(0, tests.size()).allMatch(i -> tasks.get(i).passesWithExtraText());
    }
  }

  private Optional<SanitizerCheck.Bug> bugBehind(CaseResult failure) {
    return failure.verdict() == Verdict.WA || failure.verdict() == Verdict.RE
        ? sanitizerCheck().flatMap(check -> check.check(failure.test()))
        : Optional.empty();
  }

  /** Runs an accepted solution with the sanitizers. */
  private Optional<SanitizerCheck.Bug> searchForBug() {
    Optional<SanitizerCheck> check = sanitizerCheck();
    Optional<SanitizerCheck.Bug> bug =
        check.flatMap(each -> each.search(context.set(), context.options().jobs()));
    if (check.isPresent() && !check.get().works()) {
      noteNoSanitizers();
    }
    return bug;
  }

  /** Returns the check with the sanitizers, if the language has them and they are wanted. */
  private Optional<SanitizerCheck> sanitizerCheck() {
    if (builder.flatMap(SolutionCheck::checksOf).isEmpty()
        || !context.options().has(Extra.SANITIZE)) {
      return Optional.empty();
    }
    context.monitor().begin("running the sanitizers", 0);
    Optional<Solution> program = sanitized.get();
    if (program.isEmpty()) {
      noteNoSanitizers();
    }
    return program.map(built -> new SanitizerCheck(built, runner.problem().channels()));
  }

  private void noteNoSanitizers() {
    String cause =
        context.tools().hasSanitizers(builder.orElseThrow().project().language())
            ? name + " does not build or start with the sanitizers"
            : "the compiler's sanitizers do not work here";
    context.monitor().noteOnce(cause + ", so the check for undefined behaviour was skipped");
  }
}
