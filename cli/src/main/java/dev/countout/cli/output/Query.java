package dev.countout.cli.output;

import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/** A game, and what is to be printed of it. Commands, problems and cross-checks all make these. */
public interface Query {
  /** Returns N. */
  BigInteger size();

  /** Estimates the work of {@link #answer}, besides any of which it tells its meter. */
  double work(Solvers solvers);

  /** Returns how many items a progress bar should expect. */
  default double items() {
    return size().doubleValue();
  }

  /** Returns the heap for each seat, if a solver needs so much for a bare seat, or a listed one. */
  default double bytesPerSeat(double bare, double listed) {
    return listed;
  }

  /** Solves and prints. A search tells {@code meter} of its work as it goes. */
  void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out);

  /** Returns the query of the one game that is played to show this, which may take solving it. */
  default Query played(Solvers solvers, DoubleConsumer meter, Labels labels) {
    return this;
  }

  /** Returns the arguments with which {@code cli.jar} asks the same. */
  String arguments();
}
