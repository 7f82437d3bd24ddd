package dev.countout.cli.output;

import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/** A search for the least K. Its work is not known in advance. */
public interface StepQuery extends Query {
  /** Returns the K, or fails with the reason why there is none. */
  long search(JosephusSolver solver, DoubleConsumer meter, Labels labels);

  Opening opening();

  @Override
  default double work(Solvers solvers) {
    return 0;
  }

  @Override
  default double items() {
    return 0;
  }

  @Override
  default void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out) {
    out.number("step", BigInteger.valueOf(search(solvers.josephus(), meter, out.labels())));
  }

  @Override
  default Query played(Solvers solvers, DoubleConsumer meter, Labels labels) {
    Josephus game = Josephus.of(size(), search(solvers.josephus(), meter, labels));
    return new JosephusQuery(game.withOpening(opening()), new View.Whole());
  }
}
