package dev.countout.judge;

import dev.countout.judge.JudgeOptions.Extra;
import dev.countout.judge.build.Build;
import dev.countout.judge.build.Builder;
import dev.countout.judge.build.Solution;
import dev.countout.problems.cases.TestCase;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Visible;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Judges one solution that has been built: runs its cases, and looks into its first failure. */
final class SolutionCheck {
  private final CaseRunner runner;
  private final TestSet set;
  private final JudgeOptions options;
  private final Monitor monitor;
  private final Builder builder;
  private final Solution solution;
  private final Supplier<Optional<Solution>> sanitized;

  SolutionCheck(
      CaseRunner runner,
      TestSet set,
      JudgeOptions options,
      Monitor monitor,
      Builder builder,
      Supplier<Optional<Solution>> sanitized) {
    this.runner = runner;
    this.set = set;
    this.options = options;
    this.monitor = monitor;
    this.builder = builder;
    this.sanitized = sanitized;
    solution = runner.solution();
  }

  /** Runs the cases, and stops once the solution can no longer pass {@code needed} of them. */
  CaseResults runCases(int needed) {
    CaseResults cases = new TestRun(runner, set, options, monitor).run(needed);
    if (cases.passed().isEmpty()) {
      solution.build().map(Build::language).ifPresent(builder::requireWorking);
    }
    return cases;
  }

  /** Looks into the first failure among the cases, or for undefined behaviour if there is none. */
  Findings findings(CaseResults cases) {
    if (cases.byIndex().values().stream().anyMatch(CaseResult::spacingDiffers)) {
      monitor.note(
          solution.name()
              + " prints different spaces or line breaks than the expected output; this problem allows that, but --strict does not");
    }
    if (options.stopRule() == JudgeOptions.StopRule.REPEATED_TIMEOUTS
        && cases.count() < set.size()) {
      monitor.note(
          solution.name()
              + ": "
              + Visible.count(set.size() - cases.count(), "case")
              + " did not run, after repeated timeouts; add --keep-going to run them all");
    }
    if (cases.firstFailure().isEmpty()) {
      return new Findings.Tested(
          runner, cases, Optional.empty(), searchForBug(), List.of(), InputHabits.USUAL, false);
    }
    int index = cases.firstFailure().get();
    Counterexample found = investigate(cases.get(index).orElseThrow(), index == 0);
    if (!options.has(Extra.DIAGNOSE)) {
      return new Findings.Tested(
          runner, cases, Optional.of(found), Optional.empty(), List.of(), InputHabits.USUAL, false);
    }
    return new Findings.Tested(
        runner,
        cases,
        Optional.of(found),
        bugBehind(found.smallest()),
        solution.build().map(Build::warnings).orElse(List.of()),
        solution.build().map(Build::compiledText).map(InputHabits::of).orElse(InputHabits.USUAL),
        found.smallest().passesWithExtraText() && passesWithExtraText(cases));
  }

  private Counterexample investigate(CaseResult failure, boolean isFirstCase) {
    monitor.begin("shrinking", 0);
    boolean beforeReading =
        options.has(Extra.DIAGNOSE)
            && isFirstCase
            && failure.verdict() == Verdict.RE
            && runner.failsBeforeReading(failure);
    if (beforeReading || !options.has(Extra.SHRINK)) {
      return new Counterexample(failure, failure, failure.verdict(), beforeReading);
    }
    // A case that timed out has already been run twice, so it is not run again.
    Verdict again = failure.timedOut() ? Verdict.TLE : runner.run(failure.test()).verdict();
    CaseResult smallest =
        again == failure.verdict() ? FailureShrinker.shrink(failure, runner, set.seed()) : failure;
    return new Counterexample(failure, smallest, again, /* beforeReading= */ false);
  }

  /** Returns whether extra text is the only fault. The cases that have not been run are run now. */
  private boolean passesWithExtraText(CaseResults known) {
    List<TestCase> tests = set.tests();
    try (ParallelTasks<CaseResult> tasks =
        new ParallelTasks<>(
            tests.size(),
            options.jobs(),
            i -> known.get(i).orElseGet(() -> runner.run(tests.get(i))))) {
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
    return sanitizerCheck()
        .flatMap(
            check -> {
              Optional<SanitizerCheck.Bug> bug = check.search(set, options.jobs());
              if (!check.works()) {
                noteNoSanitizers();
              }
              return bug;
            });
  }

  /**
   * Returns the check with the sanitizers, if the source is C or C++ and the sanitizers are wanted.
   */
  private Optional<SanitizerCheck> sanitizerCheck() {
    Optional<Build> build = solution.build().filter(usual -> usual.language().isCOrCpp());
    if (build.isEmpty() || !options.has(Extra.SANITIZE)) {
      return Optional.empty();
    }
    monitor.begin("running the sanitizers", 0);
    Optional<Solution> program = sanitized.get();
    if (program.isEmpty()) {
      noteNoSanitizers();
    }
    return program.map(built -> new SanitizerCheck(built, runner.problem().channels()));
  }

  private void noteNoSanitizers() {
    String cause =
        builder.hasSanitizers(solution.build().orElseThrow().language())
            ? solution.name() + " does not build or start with the sanitizers"
            : "the compiler's sanitizers do not work here";
    monitor.noteOnce(cause + ", so the check for undefined behaviour was skipped");
  }
}
