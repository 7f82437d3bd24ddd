package dev.countout.core;

import java.util.function.LongSupplier;

/**
 * Supplies the signed count of each turn of a {@link Josephus} game, by combining its steps,
 * opening and reversals. The turns can be visited forwards or backwards.
 */
final class Counts implements LongSupplier {
  private final Steps.StepIterator steps;
  private final long reverseEvery;
  private final int size;
  private final int stride;

  /** The turn that uses no step: 1 if a seat is first out, or 0 if every turn uses a step. */
  private final int turnWithoutStep;

  private long turn;
  private long untilReversal;
  private long sign;

  Counts(Josephus game, int firstTurn, boolean forwards) {
    size = game.turnsPlayable();
    reverseEvery = game.reverseEvery().orElse(Long.MAX_VALUE);
    stride = forwards ? 1 : -1;
    turnWithoutStep = game.opening().isFirstOut() ? 1 : 0;
    turn = firstTurn;
    int played = firstTurn - 1;
    steps = game.steps().iterator(Math.max(0, played - turnWithoutStep), forwards, size);
    untilReversal = forwards ? reverseEvery - played % reverseEvery : played % reverseEvery + 1;
    sign = played / reverseEvery % 2 == 0 ? 1 : -1;
  }

  @Override
  public long getAsLong() {
    long count =
        turn == turnWithoutStep ? 1 : sign * steps.next((int) Math.max(1, size - turn + 1));
    turn += stride;
    if (--untilReversal == 0) {
      untilReversal = reverseEvery;
      sign = -sign;
    }
    return count;
  }
}
