package dev.countout.bench.check;

import dev.countout.bench.cases.Case;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Problem;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Visible;
import dev.countout.core.Solvers;
import dev.countout.naive.NaiveSolvers;

/** Sets some solvers against the naive ones, on seeded cases of every shape, rule and view. */
public final class Crosscheck {
  private final Solvers oracle = NaiveSolvers.create();
  private final Solvers subject;
  private final Shell shell;

  public Crosscheck(Solvers subject, Shell shell) {
    this.subject = subject;
    this.shell = shell;
  }

  /** Prints that so many cases agree, or prints the first that does not and fails. */
  public void run(Problem problem, long seed, long cases) {
    Dice dice = new Dice(seed);
    shell.progress().begin("checking " + problem, (double) cases);
    for (long number = 1; number <= cases; number++) {
      Case input = dice.pick(problem.shapes()).make(size(problem, dice), dice);
      for (Probe probe : new Probes(dice).about(input)) {
        Object expected = probe.answer().apply(oracle);
        Object actual = answerOrFault(probe);
        if (!expected.equals(actual)) {
          shell.println(problem + ": MISMATCH at case " + number + " of seed " + seed);
          shell.println("naive: " + Visible.quoted(expected.toString()));
          shell.println("fast:  " + Visible.quoted(actual.toString()));
          shell.println("java -jar cli.jar " + probe.arguments().get());
          throw new Failure(Exit.NO, "");
        }
      }
      shell.progress().accept(1);
    }
    shell.println(problem + ": " + cases + " cases agree (seed " + seed + ")");
  }

  /** Most cases are small, since a naive game is quadratic. A few span many batches and levels. */
  private static int size(Problem problem, Dice dice) {
    int most = dice.oneIn(2000) ? 10_000 : dice.oneIn(16) ? 300 : dice.oneIn(2) ? 40 : 10;
    return dice.between(problem.minSize(), most > 300 ? dice.between(300, most) : most);
  }

  private Object answerOrFault(Probe probe) {
    try {
      return probe.answer().apply(subject);
    } catch (RuntimeException fault) {
      return fault;
    }
  }
}
