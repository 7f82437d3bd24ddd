package dev.countout.fast;

import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.StepResult;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;

/** Sends each Josephus question to the class that answers it. */
final class FastJosephus implements JosephusSolver {
  private static final double STEPS_PER_CONGRUENCE = 10;

  @Override
  public Order order(Josephus game) {
    OptionalLong step = game.constantStep();
    return step.isPresent() ? new ConstantOrder(game, step.getAsLong()) : new PlayedOrder(game);
  }

  @Override
  public StepResult findStep(Permutation order, Opening opening, DoubleConsumer meter) {
    Josephus game = Josephus.of(order.size(), 1).withOpening(opening);
    int start = game.opening().seat().intValue();
    if (opening.isFirstOut() && order.get(1) != start) {
      return new StepResult.Impossible(1);
    }
    meter.accept(STEPS_PER_CONGRUENCE * order.size());
    return new Congruences(order, start, opening.isFirstOut()).solve();
  }
}
