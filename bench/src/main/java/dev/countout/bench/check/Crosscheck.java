package dev.countout.bench.check;

import dev.countout.bench.games.GameCases;
import dev.countout.cli.shell.CheckFailed;
import dev.countout.cli.shell.Launch;
import dev.countout.cli.shell.Progress;
import dev.countout.cli.shell.Shell;
import dev.countout.core.Solvers;
import dev.countout.naive.NaiveSolvers;
import dev.countout.problems.Game;
import dev.countout.problems.Problem;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shape;
import dev.countout.problems.form.Values;
import dev.countout.queries.Query;
import dev.countout.queries.io.InputFailure;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.AnswerWriter;
import dev.countout.queries.output.Labels;
import java.util.List;
import java.util.Map;

/**
 * Compares solvers with the naive solvers on seeded random cases. The cases cover every shape, rule
 * and view.
 */
public final class Crosscheck {
  private final Solvers naive = NaiveSolvers.create();
  private final Map<String, Solvers> solversByName;
  private final Shell shell;

  /**
   * Creates a check of the given solvers, keyed by name. Each case is given to one of them, in
   * rotation.
   */
  public Crosscheck(Map<String, Solvers> solversByName, Shell shell) {
    this.solversByName = solversByName;
    this.shell = shell;
  }

  /**
   * Checks {@code cases} random cases of a game, and prints a summary if all answers agree. At the
   * first mismatch, prints both answers and throws a {@link CheckFailed}.
   */
  public void run(Game game, long seed, long cases) {
    SeededRandom random = new SeededRandom(seed);
    Problem problem = game.problem();
    List<Shape> shapes = GameCases.shapes(game);
    Progress bar = shell.begin("checking " + game, (double) cases);
    List<String> names = List.copyOf(solversByName.keySet());
    for (long number = 1; number <= cases; number++) {
      String subject = names.get((int) (number % names.size()));
      Values values = random.pick(shapes).make(size(problem, random), random);
      Query plain = problem.firstAnswer().query(values);
      for (Query query : List.of(plain, new RelatedQueries(random).draw(game, values))) {
        String expected = answer(query, naive);
        String actual = answerOrException(query, solversByName.get(subject));
        if (!expected.equals(actual)) {
          shell.println(game + ": MISMATCH at case " + number + " of seed " + seed);
          shell.println("naive: " + Visible.quoted(expected));
          shell.println(subject + ": " + Visible.quoted(actual));
          shell.println(Launch.name() + " " + query.arguments());
          throw new CheckFailed("");
        }
      }
      bar.accept(1);
    }
    shell.println(game + ": " + cases + " cases agree (seed " + seed + ")");
  }

  /** Returns the answer as plain text, or the error message if the query has no answer. */
  static String answer(Query query, Solvers solvers) {
    try {
      return Sink.capture(
          out ->
              query.answer(solvers, work -> {}, AnswerWriter.joinedBy(" ", Labels.NUMBERS, out)));
    } catch (InputFailure noAnswer) {
      return noAnswer.getMessage();
    }
  }

  /**
   * Returns a random size. Most sizes are small, because the naive solvers take quadratic time. A
   * few are large enough to make the fast solvers use many batches and tree levels.
   */
  private static int size(Problem problem, SeededRandom random) {
    int max = random.oneIn(2000) ? 10_000 : random.oneIn(16) ? 300 : random.oneIn(2) ? 40 : 10;
    return random.between(
        (int) problem.form().sizes().min(), max > 300 ? random.between(300, max) : max);
  }

  private static String answerOrException(Query query, Solvers subject) {
    try {
      return answer(query, subject);
    } catch (RuntimeException exception) {
      return exception.toString();
    }
  }
}
