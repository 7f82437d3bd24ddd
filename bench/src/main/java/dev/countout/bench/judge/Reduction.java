package dev.countout.bench.judge;

import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Shrinker;
import dev.countout.bench.cases.TestCase;
import dev.countout.cli.form.Input;

/** Shrinks one failure within a budget, and keeps the smallest form of it that was confirmed. */
final class Reduction implements Shrinker.Trial {
  private static final int MAX_RUNS = 400;

  /** A long input counts as one more run for every so many entries, up to a point. */
  private static final int ENTRIES_PER_RUN = 25_000;

  private static final int MOST_FOR_A_RUN = 8;

  /** Runs that time out are dear, so they may take only so long in all, with the first two. */
  private static final double TIMEOUT_SECONDS = 24;

  private final Referee referee;
  private final Attempt original;
  private Attempt smallest;
  private int runs;
  private double seconds;

  private Reduction(Referee referee, Attempt failure) {
    this.referee = referee;
    original = failure;
    smallest = failure;
    seconds = isTimeout() ? 2 * referee.seconds : 0;
  }

  /** Returns the smallest failure that repeats, given one that does. */
  static Attempt of(Attempt failure, Referee referee, long seed) {
    Reduction reduction = new Reduction(referee, failure);
    new Shrinker(new Dice(seed), reduction).shrink(failure.test().input());
    Attempt found = reduction.smallest;
    boolean confirmed =
        reduction.isTimeout() || referee.attempt(found.test()).verdict() == failure.verdict();
    return confirmed ? found : failure;
  }

  private boolean isTimeout() {
    return original.verdict() == Verdict.TLE;
  }

  @Override
  public boolean fails(Input candidate) {
    TestCase test = TestCase.of("shrunk", candidate);
    Attempt attempt = run(test);
    if (attempt.verdict() != original.verdict()
        || (isTimeout() && run(test).verdict() != Verdict.TLE)) {
      return false;
    }
    smallest = attempt;
    return true;
  }

  private Attempt run(TestCase test) {
    Attempt attempt = referee.attempt(test);
    runs += (int) Math.min(MOST_FOR_A_RUN, 1 + test.input().length() / ENTRIES_PER_RUN);
    seconds += isTimeout() || attempt.verdict() == Verdict.TLE ? attempt.run().seconds() : 0;
    return attempt;
  }

  /** For a timeout, that includes the two runs that one more candidate may take. */
  @Override
  public double effort() {
    double ahead = isTimeout() ? 2 * referee.seconds : 0;
    return Math.max((double) runs / MAX_RUNS, (seconds + ahead) / TIMEOUT_SECONDS);
  }
}
