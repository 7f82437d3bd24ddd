package dev.countout.fast;

import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.Rescue;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** The fast Josephus solver. It delegates each question to the class that implements the answer. */
final class FastJosephus implements JosephusSolver {
  private static final double WORK_PER_CONGRUENCE = 10;

  private final FastSolvers solvers;

  FastJosephus(FastSolvers solvers) {
    this.solvers = solvers;
  }

  @Override
  public Order order(Josephus game) {
    OptionalLong step = game.constantStep();
    return step.isPresent()
        ? new ConstantOrder(game, step.getAsLong(), solvers)
        : new VaryingOrder(game, solvers);
  }

  @Override
  public long seatAt(long n, long k, long turn) {
    return isLegal(n, k, turn)
        ? Jumps.indexAt(n, k, turn) + 1
        : JosephusSolver.super.seatAt(n, k, turn);
  }

  @Override
  public long turnOf(long n, long k, long seat) {
    return isLegal(n, k, seat)
        ? n - Jumps.liveAfter(seat - 1, n, k, 0)
        : JosephusSolver.super.turnOf(n, k, seat);
  }

  @Override
  public double workAt(long n, long k, long turn) {
    return isLegal(n, k, turn) ? JumpCost.of(n, k, turn) : JosephusSolver.super.workAt(n, k, turn);
  }

  /**
   * Returns whether the arguments are in range. If they are not, the caller delegates to the
   * interface's default method, which throws the appropriate exception.
   */
  private static boolean isLegal(long n, long k, long turnOrSeat) {
    return k >= 1 && turnOrSeat >= 1 && turnOrSeat <= n;
  }

  @Override
  public StepResult findStep(Permutation order, Opening opening, DoubleConsumer meter) {
    Josephus game = Josephus.of(order.size(), 1).withOpening(opening);
    int start = game.opening().seat().intValue();
    if (opening.isFirstOut() && order.get(1) != start) {
      return new StepResult.Impossible(1);
    }
    meter.accept(WORK_PER_CONGRUENCE * order.size());
    return new Congruences(order, start, opening.isFirstOut()).solve();
  }

  @Override
  public StepResult findStepToSave(Rescue rescue, DoubleConsumer meter) {
    return Jumps.fitsLong(rescue.size())
        ? rescue.search(new Saves(rescue, meter))
        : JosephusSolver.super.findStepToSave(rescue, meter);
  }

  @Override
  public Supplier<BigInteger> survivors(Josephus first) {
    return Survivors.supports(first) ? new Survivors(first) : JosephusSolver.super.survivors(first);
  }

  @Override
  public double workOfNextSurvivor(Josephus game) {
    return Survivors.supports(game)
        ? Survivors.WORK
        : JosephusSolver.super.workOfNextSurvivor(game);
  }
}
