package dev.countout.cli.output;

import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Permutation;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/**
 * The least K that gives an order.
 *
 * @param order every seat, as it leaves
 * @param opening how the game begins
 */
public record OrderStepQuery(Permutation order, Opening opening) implements StepQuery {
  @Override
  public BigInteger size() {
    return BigInteger.valueOf(order.size());
  }

  @Override
  public long search(JosephusSolver solver, DoubleConsumer meter, Labels labels) {
    StepResult result = solver.findStep(order, opening, meter);
    if (result instanceof StepResult.Found found) {
      return found.step();
    }
    if (result instanceof StepResult.Impossible impossible) {
      String seat = labels.of(order.get(impossible.turn()));
      throw new Failure(
          Exit.NO,
          "no K gives this order: seat " + seat + " is impossible at turn " + impossible.turn());
    }
    throw Failure.refusal("a K gives this order, but it is past the limit of " + Long.MAX_VALUE);
  }

  @Override
  public String arguments() {
    return "find-step" + Words.of(order.stream()) + Words.of(opening);
  }
}
