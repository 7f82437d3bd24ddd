package dev.countout.cli.output;

import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Permutation;
import dev.countout.core.Solvers;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/** A search for the least K. Its work is not known in advance. */
public interface StepQuery extends Query {
  /** Returns the outcome, or fails with the reason why there is no K. */
  StepResult search(JosephusSolver solver, DoubleConsumer meter, Labels labels);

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
    if (!(search(solvers.josephus(), meter, out.labels()) instanceof StepResult.Found found)) {
      throw Failure.refusal("a K gives this order, but it is past the limit of " + Long.MAX_VALUE);
    }
    out.number("step", BigInteger.valueOf(found.step()));
  }

  /**
   * The K that gives an order.
   *
   * @param order every seat, as it leaves
   * @param opening how the game begins
   */
  record OfOrder(Permutation order, Opening opening) implements StepQuery {
    @Override
    public BigInteger size() {
      return BigInteger.valueOf(order.size());
    }

    @Override
    public StepResult search(JosephusSolver solver, DoubleConsumer meter, Labels labels) {
      StepResult result = solver.findStep(order, opening, meter);
      if (result instanceof StepResult.Impossible impossible) {
        String seat = labels.of(order.get(impossible.turn()));
        throw new Failure(
            Exit.NO,
            "no K gives this order: seat " + seat + " is impossible at turn " + impossible.turn());
      }
      return result;
    }

    @Override
    public String arguments() {
      return "find-step" + Words.of(order.stream()) + Words.of(opening);
    }
  }

  /**
   * The K that saves a seat.
   *
   * @param size N
   * @param seat who is to be last
   * @param opening how the game begins
   */
  record ToSave(BigInteger size, BigInteger seat, Opening opening) implements StepQuery {
    @Override
    public StepResult search(JosephusSolver solver, DoubleConsumer meter, Labels labels) {
      StepResult result = solver.findStepToSave(size, seat, opening, meter);
      if (result instanceof StepResult.Impossible) {
        throw new Failure(Exit.NO, "no K leaves a seat last if it is also the first out");
      }
      return result;
    }

    @Override
    public String arguments() {
      return "find-step " + size + " --save " + seat + Words.of(opening);
    }
  }
}
