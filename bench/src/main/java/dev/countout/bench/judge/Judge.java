package dev.countout.bench.judge;

import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Shrinker;
import dev.countout.bench.cases.TestSet;
import dev.countout.cli.form.Input;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;

/** Runs a program on a test set, and reports its first failure in the smallest form found. */
public final class Judge implements Shrinker.Trial {
  private static final int MAX_RUNS = 400;

  /** A run that times out costs the whole time limit, so it counts as this many. */
  private static final int RUNS_PER_TIMEOUT = 16;

  private final Referee referee;
  private final Shell shell;
  private final String saveDirectory;
  private Attempt smallest;
  private int runs;

  /** Makes a judge that keeps a failure in {@code saveDirectory}, unless that is null. */
  public Judge(Referee referee, Shell shell, String saveDirectory) {
    this.referee = referee;
    this.shell = shell;
    this.saveDirectory = saveDirectory;
  }

  public void run(TestSet set) {
    Shrinker shrinker = new Shrinker(new Dice(set.seed()), this);
    int total = set.tests().size();
    int number = 0;
    Progress bar = shell.begin("judging", total);
    for (TestSet.Test test : set.tests()) {
      Attempt attempt = referee.attempt(test.input());
      shrinker.remember(test.input());
      number++;
      if (attempt.verdict() != Verdict.AC) {
        String where = "case " + number + " of " + total + ", seed " + set.seed();
        shell.println(attempt.verdict().inWords() + " on " + where);
        settle(attempt, shrinker);
        new Report(referee, shell).print(smallest, saveDirectory);
        throw new Failure(Exit.NO, "");
      }
      bar.accept(1);
    }
    shell.println(Verdict.AC.inWords() + " on all " + total + " cases, seed " + set.seed());
  }

  /** Finds the failure to report: shrunk, if it repeats. */
  private void settle(Attempt failure, Shrinker shrinker) {
    shell.begin("shrinking", 0);
    smallest = failure;
    Verdict again = referee.attempt(failure.input()).verdict();
    if (again == failure.verdict() && !shrinker.shrink(failure.input()).equals(failure.input())) {
      again = referee.attempt(smallest.input()).verdict();
    }
    long before = failure.input().size();
    if (smallest.input().size() < before) {
      shell.println("Shrunk from N = " + before + " to N = " + smallest.input().size() + ".");
    }
    if (again != failure.verdict()) {
      shell.println("The failure does not repeat: a second run on this input gave " + again + ".");
    }
  }

  @Override
  public boolean fails(Input candidate) {
    Attempt attempt = referee.attempt(candidate);
    runs += attempt.verdict() == Verdict.TLE ? RUNS_PER_TIMEOUT : 1;
    boolean same = attempt.verdict() == smallest.verdict();
    smallest = same ? attempt : smallest;
    return same;
  }

  @Override
  public double effort() {
    return (double) runs / MAX_RUNS;
  }
}
