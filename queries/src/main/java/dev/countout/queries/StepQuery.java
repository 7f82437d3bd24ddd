package dev.countout.queries;

import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Solvers;
import dev.countout.queries.output.AnswerWriter;
import dev.countout.queries.output.Labels;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/** A search for the smallest K with some property. Its work is not known in advance. */
public interface StepQuery extends Query {
  /** Returns the K, or throws a failure that says why there is none. */
  long search(JosephusSolver solver, DoubleConsumer meter, Labels labels);

  Opening opening();

  @Override
  default double work(Solvers solvers) {
    return 0;
  }

  @Override
  default double items() {
    return 1;
  }

  @Override
  default boolean isSearch() {
    return true;
  }

  @Override
  default void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out) {
    out.number("step", BigInteger.valueOf(search(solvers.josephus(), meter, out.labels())));
  }

  @Override
  default <R> R showGame(
      Solvers solvers, DoubleConsumer meter, Labels labels, GameVisitor<R> visitor) {
    Josephus game = Josephus.of(size(), search(solvers.josephus(), meter, labels));
    return visitor.josephus(JosephusQuery.wholeOrder(game.withOpening(opening())));
  }
}
