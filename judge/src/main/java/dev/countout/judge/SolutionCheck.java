package dev.countout.judge;

import dev.countout.judge.build.CompilerWarnings;
import dev.countout.judge.build.Sanitizers;
import dev.countout.judge.build.Solution;
import dev.countout.judge.build.SourceBuild;
import java.util.List;
import java.util.Optional;

/** Judges one solution that has been built: runs its cases, and looks into its first failure. */
final class SolutionCheck {
  private final Judge judge;
  private final Solution solution;
  private final CaseRunner runner;

  SolutionCheck(Judge judge, Solution solution) {
    this.judge = judge;
    this.solution = solution;
    runner = new CaseRunner(judge.rules(), solution);
  }

  Findings run() {
    CaseResults cases = new TestRun(runner, judge.set(), judge.options(), judge.monitor()).run();
    if (cases.firstFailure().isEmpty()) {
      return new Findings.Tested(runner, cases, Optional.empty(), searchForBug(), List.of());
    }
    int index = cases.firstFailure().get();
    Counterexample found = investigate(cases.get(index).orElseThrow(), index == 0);
    if (!judge.options().diagnoses()) {
      return new Findings.Tested(runner, cases, Optional.of(found), Optional.empty(), List.of());
    }
    return new Findings.Tested(
        runner,
        cases,
        Optional.of(found),
        bugBehind(found.smallest()),
        solution.build().map(CompilerWarnings::of).orElse(List.of()));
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

  /** Builds the sanitized program, if the source is C or C++ and the sanitizers are wanted. */
  private Optional<SanitizerCheck> sanitizerCheck() {
    Optional<SourceBuild> build = solution.build().filter(usual -> usual.source().isCOrCpp());
    if (build.isEmpty() || !judge.options().sanitizes()) {
      return Optional.empty();
    }
    judge.monitor().begin("running the sanitizers", 0);
    Optional<Solution> sanitized = Sanitizers.build(build.get());
    if (sanitized.isEmpty()) {
      noteNoSanitizers();
    }
    return sanitized.map(SanitizerCheck::new);
  }

  private void noteNoSanitizers() {
    judge
        .monitor()
        .noteOnce(
            "the compiler's sanitizers do not work here, so the check for undefined behaviour was skipped");
  }
}
