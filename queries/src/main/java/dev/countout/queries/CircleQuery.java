package dev.countout.queries;

import dev.countout.core.CircleTrace;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import dev.countout.queries.output.AnswerWriter;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;

/** A query about the order in which seats leave a circle, in a Josephus game or a balloon game. */
public interface CircleQuery extends Query {
  Order order(Solvers solvers);

  View view();

  CircleTrace trace(Solvers solvers, int firstTurn, int lastTurn);

  @Override
  default double work(Solvers solvers) {
    return view().work(order(solvers));
  }

  @Override
  default OptionalDouble tryWithin(double budget, Solvers solvers) {
    return view().tryWithin(budget, order(solvers));
  }

  @Override
  default double items() {
    return view().items(size());
  }

  @Override
  default Optional<Turns> turnsPrinted() {
    return view().turnsPrinted(size());
  }

  @Override
  default void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out) {
    view().print(order(solvers), out);
  }
}
