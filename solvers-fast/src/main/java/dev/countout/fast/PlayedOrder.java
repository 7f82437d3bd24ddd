package dev.countout.fast;

import dev.countout.core.Josephus;
import dev.countout.core.Order;
import dev.countout.core.SeatConsumer;

/** The order of any Josephus game, by playing it. */
class PlayedOrder extends Order {
  private static final int WORK_PER_TURN = 4;

  private final Josephus game;

  PlayedOrder(Josephus game) {
    super(game.size());
    this.game = game;
  }

  @Override
  protected void play(SeatConsumer seats) {
    new VaryingStep(game).play(size().intValue(), /* mirrored= */ false, seats);
  }

  @Override
  protected final double workToPlay(double turns) {
    return size().doubleValue() / Long.SIZE + WORK_PER_TURN * turns;
  }
}
