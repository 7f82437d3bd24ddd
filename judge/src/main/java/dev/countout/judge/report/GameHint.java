package dev.countout.judge.report;

import dev.countout.core.Order;
import dev.countout.core.Shuffles;
import dev.countout.fast.FastSolvers;
import dev.countout.problems.Problem;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.Values;
import dev.countout.queries.BalloonQuery;
import dev.countout.queries.GameVisitor;
import dev.countout.queries.JosephusQuery;
import dev.countout.queries.Query;
import dev.countout.queries.View;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.explain.Explanation;
import dev.countout.queries.io.Visible;
import dev.countout.queries.output.Labels;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Writes the Countout command that shows the right game for a failed case. */
final class GameHint {
  /**
   * The longest list that is written out in the command. For a longer list, the command reads the
   * input file instead, if there is one.
   */
  private static final int MAX_INLINE_ENTRIES = 12;

  /** The maximum number of characters in a command. */
  private static final int MAX_LENGTH = 2000;

  /** The maximum number of turns that a suggested --head or --tail asks for. */
  private static final int MAX_TURNS = 5000;

  /** How many turns past the wrong one are shown. */
  private static final int EXTRA_TURNS = 2;

  private GameHint() {}

  /**
   * Adds the command to a report. {@code countout} starts Countout, and {@code inputFile} is a file
   * that holds the input, if there is one.
   */
  static void write(
      Report report,
      String countout,
      Problem problem,
      Input input,
      OutputPlace place,
      Optional<String> inputFile) {
    Values values = place.caseOf(input);
    boolean hasOwnLabels = !problem.firstAnswer().labels(values).equals(Labels.NUMBERS);
    Optional<String> solve =
        hasOwnLabels ? solveCommand(countout, problem, values) : Optional.empty();
    String title =
        "See the right game"
            + (hasOwnLabels && solve.isEmpty() ? ", with seats numbered from 1" : "");
    solve
        .or(() -> arguments(problem, values, place, inputFile).map(words -> countout + " " + words))
        .ifPresent(command -> report.section(title, List.of(Visible.of(command))));
  }

  /** Returns a {@code solve} command, which shows the problem's own names or numbering. */
  private static Optional<String> solveCommand(String countout, Problem problem, Values values) {
    if (problem.firstAnswer().query(values).size().doubleValue() > Explanation.MAX_SHOWN) {
      return Optional.empty();
    }
    String solve = countout + " solve " + ShellText.quoted(problem.id()) + " --explain";
    return Optional.of(ShellText.piped(new Input(problem.form(), List.of(values)).text(), solve))
        .filter(line -> line.length() <= MAX_LENGTH);
  }

  /** Returns the arguments of a command for the game itself, unless they would be too long. */
  private static Optional<String> arguments(
      Problem problem, Values values, OutputPlace place, Optional<String> inputFile) {
    Query query = problem.firstAnswer().query(values);
    if (query.size().doubleValue() > Order.MAX_PLAYED) {
      return Optional.of(query.arguments());
    }
    int size = query.size().intValue();
    Optional<String> reader =
        problem
            .firstAnswer()
            .commandThatReads(problem.form())
            .filter(command -> values.listLength() > MAX_INLINE_ENTRIES && inputFile.isPresent())
            .map(command -> command + " " + ShellText.quoted(inputFile.get()));
    if (reader.isEmpty() && values.listLength() > MAX_LENGTH) {
      return Optional.empty();
    }
    boolean needsTurns = size > Explanation.MAX_SHOWN;
    String turns =
        needsTurns
            ? turnsOption(size, place.turn().map(BigInteger::longValue).orElse((long) size))
            : "";
    String arguments =
        query.showGame(
            FastSolvers.create(),
            WorkLimit.fixed(),
            Labels.NUMBERS,
            new GameVisitor<String>() {
              @Override
              public String josephus(JosephusQuery game) {
                return explained(needsTurns ? JosephusQuery.wholeOrder(game.game()) : query)
                    + turns;
              }

              @Override
              public String balloons(BalloonQuery game) {
                return explained(
                        needsTurns ? new BalloonQuery(game.balloons(), new View.Whole()) : query)
                    + turns;
              }

              @Override
              public String shuffles(Shuffles shuffles) {
                return explained(query);
              }

              private String explained(Query shown) {
                return reader.orElseGet(shown::arguments) + " --explain";
              }
            });
    return Optional.of(arguments).filter(line -> line.length() <= MAX_LENGTH);
  }

  /** Returns the option that shows the turns up to a given one, or from it to the end. */
  private static String turnsOption(int size, long turn) {
    long fromEnd = size - turn + 1;
    return (turn <= fromEnd ? " --head " : " --tail ")
        + Math.min(MAX_TURNS, Math.min(turn, fromEnd) + EXTRA_TURNS);
  }
}
