package dev.countout.bench.judge;

import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Shrinker;
import dev.countout.bench.cases.TestCase;
import dev.countout.cli.form.Input;

/** Shrinks a failing case within a budget, to the smallest input that gets the same verdict. */
final class FailureShrinker implements Shrinker.Trial {
  private static final int MAX_RUNS = 400;

  /** A long input counts as one more run for each this many entries, up to MAX_COST_OF_A_RUN. */
  private static final int ENTRIES_PER_RUN = 25_000;

  private static final int MAX_COST_OF_A_RUN = 8;

  /** The most time for all the runs of a TLE report, including the two that found the timeout. */
  private static final double TLE_BUDGET_SECONDS = 8;

  /** For other verdicts, the most time that may go to candidates that time out. */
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

  /** Returns the smallest failure that also fails when run again, or else the given failure. */
  static CaseResult shrink(CaseResult failure, CaseRunner runner, long seed) {
    FailureShrinker trial = new FailureShrinker(runner, failure);
    new Shrinker(new Dice(seed), trial).shrink(failure.input());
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
  public double effort() {
    // Four more timeouts are allowed for: the first two, the next candidate, and its confirmation.
    double timeSpent =
        original.timedOut()
            ? (seconds + 4 * runner.timeLimit()) / TLE_BUDGET_SECONDS
            : seconds / TIMEOUT_BUDGET_SECONDS;
    return Math.max((double) runs / MAX_RUNS, timeSpent);
  }
}
