package dev.countout.judge;

import dev.countout.judge.build.Build;
import dev.countout.judge.build.Builder;
import dev.countout.judge.build.Solution;
import dev.countout.problems.cases.TestCase;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Judges one solution that has been built: runs its cases, and looks into its first failure. */
final class SolutionCheck {
  private final Judge judge;
  private final Builder builder;
  private final Solution solution;
  private final Supplier<Optional<Solution>> sanitized;
  private final CaseRunner runner;

  SolutionCheck(
      Judge judge, Builder builder, Solution solution, Supplier<Optional<Solution>> sanitized) {
    this.builder = builder;
    this.judge = judge;
    this.solution = solution;
    this.sanitized = sanitized;
    runner = new CaseRunner(judge.rules(), solution);
  }

  Findings run() {
    CaseResults cases = new TestRun(runner, judge.set(), judge.options(), judge.monitor()).run();
    if (cases.firstFailure().isEmpty()) {
      return new Findings.Tested(
          runner, cases, Optional.empty(), searchForBug(), List.of(), InputHabits.USUAL, false);
    }
    if (cases.passed().isEmpty()) {
      solution.build().map(Build::language).ifPresent(builder::requireWorking);
    }
    int index = cases.firstFailure().get();
    Counterexample found = investigate(cases.get(index).orElseThrow(), index == 0);
    if (!judge.options().diagnoses()) {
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
    judge.monitor().begin("shrinking", 0);
    boolean beforeReading =
        judge.options().diagnoses()
            && isFirstCase
            && failure.verdict() == Verdict.RE
            && runner.failsBeforeReading(failure);
    if (beforeReading || !judge.options().shrinks()) {
      return new Counterexample(failure, failure, failure.verdict(), beforeReading);
    }
    // A case that timed out has already been run twice, so it is not run again.
    Verdict again = failure.timedOut() ? Verdict.TLE : runner.run(failure.test()).verdict();
    CaseResult smallest =
        again == failure.verdict()
            ? FailureShrinker.shrink(failure, runner, judge.set().seed())
            : failure;
    return new Counterexample(failure, smallest, again, /* beforeReading= */ false);
  }

  /** Returns whether extra text is the only fault. The cases that have not been run are run now. */
  private boolean passesWithExtraText(CaseResults known) {
    List<TestCase> tests = judge.set().tests();
    try (ParallelTasks<CaseResult> tasks =
        new ParallelTasks<>(
            tests.size(),
            judge.options().jobs(),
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
              Optional<SanitizerCheck.Bug> bug = check.search(judge.set(), judge.options().jobs());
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
    if (build.isEmpty() || !judge.options().sanitizes()) {
      return Optional.empty();
    }
    judge.monitor().begin("running the sanitizers", 0);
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
    judge.monitor().noteOnce(cause + ", so the check for undefined behaviour was skipped");
  }
}
