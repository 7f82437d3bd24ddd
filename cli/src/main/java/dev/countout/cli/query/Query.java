package dev.countout.cli.query;

import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.Labels;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;

/** A game plus what to print of it, such as {@code josephus 7 3 --survivor}. */
public interface Query {
  /** Returns N, the number of seats or cards. */
  BigInteger size();

  /** Estimates the work of {@link #answer}, not counting work that a search reports as it goes. */
  double work(Solvers solvers);

  /**
   * Tries the query with a small budget of work, in case it is far cheaper than its estimate.
   * Returns the work that it really takes, or nothing if the budget was not enough.
   */
  default OptionalDouble tryWithin(double budget, Solvers solvers) {
    return OptionalDouble.empty();
  }

  /** Returns about how many values the answer has. */
  double items();

  /** Returns whether this query looks for Ks. Such a query may turn out to have no answer. */
  default boolean isSearch() {
    return false;
  }

  /** Returns the turns, if the answer is the seats that leave at those turns. */
  default Optional<Turns> turnsPrinted() {
    return Optional.empty();
  }

  /** Solves and prints, with no line end. A search reports its work to {@code meter} as it goes. */
  void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out);

  /** Passes the game that illustrates this query to a visitor. A search must be solved for that. */
  <R> R showGame(Solvers solvers, DoubleConsumer meter, Labels labels, GameVisitor<R> visitor);

  /** Returns the command line that asks this query, with seats numbered from 1. */
  String arguments();
}
