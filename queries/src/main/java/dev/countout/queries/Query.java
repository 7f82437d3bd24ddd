package dev.countout.queries;

import dev.countout.core.Solvers;
import dev.countout.queries.output.AnswerWriter;
import dev.countout.queries.output.Labels;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;

/** A game together with what to print about it, such as {@code josephus 7 3 --survivor}. */
public interface Query {
  /** Returns N, the number of seats or cards. */
  BigInteger size();

  /**
   * Estimates the work of {@link #answer}. The estimate leaves out any work that a search reports
   * while it runs.
   */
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

  /**
   * If the answer is the seats that leave at a range of turns, returns that range. Otherwise
   * returns nothing.
   */
  default Optional<Turns> turnsPrinted() {
    return Optional.empty();
  }

  /**
   * Solves the query and prints the answer, with no line end. A search reports its work to the
   * callback {@code meter}, which may throw to cancel the search.
   */
  void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out);

  /**
   * Passes the game that illustrates this query to a visitor, and returns the visitor's result. If
   * the query is a search, it is solved first to find that game.
   */
  <R> R showGame(Solvers solvers, DoubleConsumer meter, Labels labels, GameVisitor<R> visitor);

  /** Returns the command line that asks this query, with seats numbered from 1. */
  String arguments();
}
