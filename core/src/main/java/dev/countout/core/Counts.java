package dev.countout.core;

import java.util.function.LongSupplier;

/** Turns the rules of a {@link Josephus} game into a signed count per turn, in either direction. */
final class Counts implements LongSupplier {
  private final Steps.Walk steps;
  private final long reverseEvery;
  private final int size;
  private final int stride;

  /** The turn that uses no step, or 0. */
  private final int freeTurn;

  private long turn;
  private long untilReversal;
  private long sign;

  Counts(Josephus game, int firstTurn, boolean forwards) {
    size = game.turnsPlayable();
    reverseEvery = game.reverseEvery().orElse(Long.MAX_VALUE);
    stride = forwards ? 1 : -1;
    freeTurn = game.opening().isFirstOut() ? 1 : 0;
    turn = firstTurn;
    int played = firstTurn - 1;
    steps = game.steps().walk(Math.max(0, played - freeTurn), forwards, size);
    untilReversal = forwards ? reverseEvery - played % reverseEvery : played % reverseEvery + 1;
    sign = played / reverseEvery % 2 == 0 ? 1 : -1;
  }

  @Override
  public long getAsLong() {
    long count = turn == freeTurn ? 1 : sign * steps.next((int) Math.max(1, size - turn + 1));
    turn += stride;
    if (--untilReversal == 0) {
      untilReversal = reverseEvery;
      sign = -sign;
    }
    return count;
  }
}
