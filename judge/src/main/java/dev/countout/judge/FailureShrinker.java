package dev.countout.judge;

import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shrinker;
import dev.countout.problems.cases.TestCase;
import dev.countout.problems.form.Input;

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

  private final CaseRunner runner;
  private final CaseResult original;
  private Input smallest;
  private int runs;
  private double seconds;

  private FailureShrinker(CaseRunner runner, CaseResult failure) {
    this.runner = runner;
    original = failure;
    smallest = failure.input();
  }

  /**
   * Returns the smallest failure found, after running it again to confirm the verdict. If the
   * verdict is not confirmed, returns the original failure.
   */
  static CaseResult shrink(CaseResult failure, CaseRunner runner, long seed) {
    FailureShrinker trial = new FailureShrinker(runner, failure);
    new Shrinker(new SeededRandom(seed), trial).shrink(failure.input());
    if (trial.smallest.equals(failure.input())) {
      return failure;
    }
    CaseResult again = runner.run(TestCase.of("shrunk", trial.smallest));
    return again.verdict() == failure.verdict() ? again : failure;
  }

  @Override
  public boolean fails(Input candidate) {
    CaseResult result = runner.run(TestCase.of("shrunk", candidate));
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
            ? (seconds + 4 * runner.timeLimit()) / TLE_BUDGET_SECONDS
            : seconds / TIMEOUT_BUDGET_SECONDS;
    return Math.max((double) runs / MAX_RUNS, timeSpent);
  }
}
