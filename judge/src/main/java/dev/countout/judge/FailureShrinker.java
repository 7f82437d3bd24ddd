package dev.countout.judge;

import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shrinker;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.form.Input;
import java.util.function.Function;

/**
 * Shrinks a failing case to the smallest input that gets the same verdict, within a budget of runs
 * and time.
 */
final class FailureShrinker implements Shrinker.Trial {
  private static final int MAX_RUNS = 400;

  /**
   * A run on a long input uses more of the budget. It counts as one extra run for every this many
   * entries, and as at most {@code MAX_COST_OF_A_RUN} runs in total.
   */
  private static final int ENTRIES_PER_RUN = 25_000;

  private static final int MAX_COST_OF_A_RUN = 8;

  /**
   * The time budget for all the runs of a TLE report, including the two runs that found the
   * timeout.
   */
  private static final double TLE_BUDGET_SECONDS = 8;

  /** The time budget for candidates that time out, when the verdict being shrunk is not TLE. */
  private static final double TIMEOUT_BUDGET_SECONDS = 24;

  private final Function<TestCase, CaseResult> program;
  private final double timeLimit;
  private final CaseResult original;
  private Input smallest;
  private int runs;
  private double seconds;

  private FailureShrinker(
      Function<TestCase, CaseResult> program, double timeLimit, CaseResult failure) {
    this.program = program;
    this.timeLimit = timeLimit;
    original = failure;
    smallest = failure.input();
  }

  /**
   * Runs a failed case again and, if the failure repeats, shrinks it. The smallest failure is also
   * run again. If its verdict does not repeat, the original failure takes its place.
   */
  static Counterexample shrink(
      CaseResult failure, Function<TestCase, CaseResult> program, double timeLimit, long seed) {
    // A case that timed out has already been run twice, so it is not run again.
    Verdict again = failure.timedOut() ? Verdict.TLE : program.apply(failure.test()).verdict();
    FailureShrinker trial = new FailureShrinker(program, timeLimit, failure);
    if (again == failure.verdict()) {
      new Shrinker(new SeededRandom(seed), trial).shrink(failure.input());
    }
    CaseResult smallest =
        trial.smallest.equals(failure.input())
            ? failure
            : program.apply(TestCase.of("shrunk", trial.smallest));
    return new Counterexample(
        failure,
        smallest.verdict() == failure.verdict() ? smallest : failure,
        again,
        /* beforeReading= */ false);
  }

  @Override
  public boolean fails(Input candidate) {
    CaseResult result = program.apply(TestCase.of("shrunk", candidate));
    runs += (int) Math.min(MAX_COST_OF_A_RUN, 1 + candidate.length() / ENTRIES_PER_RUN);
    if (original.timedOut() || result.timedOut()) {
      seconds += result.run().clockSeconds();
    }
    boolean fails = result.verdict() == original.verdict();
    smallest = fails ? candidate : smallest;
    return fails;
  }

  @Override
  public double budgetUsed() {
    // Reserve time for four more timeouts: the two runs that found the failure, the next candidate,
    // and the run that confirms the result.
    double timeSpent =
        original.timedOut()
            ? (seconds + 4 * timeLimit) / TLE_BUDGET_SECONDS
            : seconds / TIMEOUT_BUDGET_SECONDS;
    return Math.max((double) runs / MAX_RUNS, timeSpent);
  }
}
