package dev.countout.core;

import java.util.function.LongSupplier;

/** Turns the rules of a {@link Josephus} game into a signed count per turn, with no division. */
final class Counts implements LongSupplier {
  private static final int FIRST_OUT = -1;

  private final long[] steps;
  private final long reverseEvery;
  private int nextStep;
  private long untilReversal;
  private long sign;

  Counts(long[] steps, boolean firstOut, long reverseEvery, int turnsPlayed) {
    this.steps = steps;
    this.reverseEvery = reverseEvery;
    int stepsUsed = firstOut ? turnsPlayed - 1 : turnsPlayed;
    nextStep = stepsUsed < 0 ? FIRST_OUT : stepsUsed % steps.length;
    untilReversal = reverseEvery - turnsPlayed % reverseEvery;
    sign = turnsPlayed / reverseEvery % 2 == 0 ? 1 : -1;
  }

  @Override
  public long getAsLong() {
    long count = nextStep == FIRST_OUT ? 1 : sign * steps[nextStep];
    if (++nextStep == steps.length) {
      nextStep = 0;
    }
    if (--untilReversal == 0) {
      untilReversal = reverseEvery;
      sign = -sign;
    }
    return count;
  }
}
