package dev.countout.bench.check;

import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Game;
import dev.countout.bench.cases.Shape;
import dev.countout.cli.form.Values;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.Labels;
import dev.countout.cli.problem.Problem;
import dev.countout.cli.query.Query;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Launch;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Sink;
import dev.countout.cli.shell.Visible;
import dev.countout.core.Solvers;
import dev.countout.naive.NaiveSolvers;
import java.util.List;
import java.util.Map;

/** Sets some solvers against the naive ones, on seeded cases of every shape, rule and view. */
public final class Crosscheck {
  private final Solvers oracle = NaiveSolvers.create();
  private final Map<String, Solvers> subjects;
  private final Shell shell;

  /** Makes a check in which the subjects, known by their names, take the cases by turns. */
  public Crosscheck(Map<String, Solvers> subjects, Shell shell) {
    this.subjects = subjects;
    this.shell = shell;
  }

  /** Prints that so many cases agree, or prints the first that does not and fails. */
  public void run(Game game, long seed, long cases) {
    Dice dice = new Dice(seed);
    Problem problem = game.problem();
    List<Shape> shapes = game.shapes();
    Progress bar = shell.begin("checking " + game, (double) cases);
    List<String> names = List.copyOf(subjects.keySet());
    for (long number = 1; number <= cases; number++) {
      String subject = names.get((int) (number % names.size()));
      Values values = dice.pick(shapes).make(size(problem, dice), dice);
      Query plain = problem.firstAnswer().query(values);
      for (Query query : List.of(plain, new RelatedQueries(dice).draw(game, values))) {
        String expected = answer(query, oracle);
        String actual = answerOrFault(query, subjects.get(subject));
        if (!expected.equals(actual)) {
          shell.println(game + ": MISMATCH at case " + number + " of seed " + seed);
          shell.println("naive: " + Visible.quoted(expected));
          shell.println(subject + ": " + Visible.quoted(actual));
          shell.println(Launch.name("cli.jar") + " " + query.arguments());
          throw new Failure(Exit.NO, "");
        }
      }
      bar.accept(1);
    }
    shell.println(game + ": " + cases + " cases agree (seed " + seed + ")");
  }

  /** Returns the answer as plain text, or the reason why there is none. */
  static String answer(Query query, Solvers solvers) {
    try {
      return Sink.capture(
          out ->
              query.answer(solvers, work -> {}, AnswerWriter.joinedBy(" ", Labels.NUMBERS, out)));
    } catch (Failure noAnswer) {
      return noAnswer.getMessage();
    }
  }

  /** Most cases are small, since a naive game is quadratic. A few span many batches and levels. */
  private static int size(Problem problem, Dice dice) {
    int most = dice.oneIn(2000) ? 10_000 : dice.oneIn(16) ? 300 : dice.oneIn(2) ? 40 : 10;
    return dice.between(
        (int) problem.form().sizes().min(), most > 300 ? dice.between(300, most) : most);
  }

  private static String answerOrFault(Query query, Solvers subject) {
    try {
      return answer(query, subject);
    } catch (RuntimeException fault) {
      return fault.toString();
    }
  }
}
