package dev.countout.bench.judge;

import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.TestSet;
import dev.countout.bench.cases.TestSet.Test;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;

/** Runs a program on a test set, and reports its first failure in the smallest form found. */
public final class Judge {
  private final Program program;
  private final Shell shell;
  private final String saveDirectory;

  /** Makes a judge that keeps a failure in {@code saveDirectory}, unless that is null. */
  public Judge(Program program, Shell shell, String saveDirectory) {
    this.program = program;
    this.shell = shell;
    this.saveDirectory = saveDirectory;
  }

  public void run(TestSet set) {
    Shrinker shrinker = new Shrinker(set.problem(), new Dice(set.seed()), program::run);
    int total = set.tests().size();
    int number = 0;
    shell.progress().begin("judging", total);
    for (Test test : set.tests()) {
      Attempt attempt = program.run(test.input());
      shrinker.remember(test.input());
      number++;
      if (attempt.verdict() != Verdict.AC) {
        String where = "case " + number + " of " + total + ", seed " + set.seed();
        shell.println(attempt.verdict().inWords() + " on " + where);
        new Report(set.problem(), program, shell).print(settle(attempt, shrinker), saveDirectory);
        throw new Failure(Exit.NO, "");
      }
      shell.progress().accept(1);
    }
    shell.println(Verdict.AC.inWords() + " on all " + total + " cases, seed " + set.seed());
  }

  /** Returns the failure to report: shrunk, if it repeats. */
  private Attempt settle(Attempt failure, Shrinker shrinker) {
    shell.progress().begin("shrinking", 0);
    Attempt smallest = failure;
    Verdict again = program.run(failure.input()).verdict();
    if (again == failure.verdict()) {
      smallest = shrinker.shrink(failure);
      again = smallest.equals(failure) ? again : program.run(smallest.input()).verdict();
    }
    int before = failure.input().size();
    if (smallest.input().size() < before) {
      shell.println("Shrunk from N = " + before + " to N = " + smallest.input().size() + ".");
    }
    if (again != failure.verdict()) {
      shell.println("The failure does not repeat: a second run on this input gave " + again + ".");
    }
    return smallest;
  }
}
