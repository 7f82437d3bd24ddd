package dev.countout.fast;

import dev.countout.core.Josephus;
import dev.countout.core.Order;

/** The order of a Josephus game, and what playing it costs. */
abstract class PlayedOrder extends Order {
  private static final int WORK_PER_TURN = 3;

  final Josephus game;
  final FastSolvers solvers;

  PlayedOrder(Josephus game, FastSolvers solvers) {
    super(game.size());
    this.game = game;
    this.solvers = solvers;
  }

  @Override
  protected final double workToPlay(double turns) {
    return size().doubleValue() / Long.SIZE + (WORK_PER_TURN + game.steps().workPerStep()) * turns;
  }
}
