package dev.countout.fast;

import dev.countout.core.Josephus;
import dev.countout.core.Order;

/**
 * The base class for the order of a Josephus game. It estimates the work of playing the game turn
 * by turn.
 */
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
