package dev.countout.cli.output;

import dev.countout.core.CircleTrace;
import dev.countout.core.Order;
import dev.countout.core.Solvers;
import java.util.function.DoubleConsumer;

/** A view of the order in which seats leave a circle. */
public interface CircleQuery extends Query {
  Order order(Solvers solvers);

  View view();

  CircleTrace trace(Solvers solvers, int firstTurn, int lastTurn);

  @Override
  default double work(Solvers solvers) {
    return view().work(order(solvers));
  }

  @Override
  default void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out) {
    view().print(order(solvers), out);
  }

  @Override
  default double items() {
    return view() instanceof View.Stretch stretch
        ? stretch.length().doubleValue()
        : size().doubleValue();
  }

  @Override
  default double bytesPerSeat(double bare, double listed) {
    return listed + view().bytesPerSeat();
  }
}
