package dev.countout.core;

import java.util.OptionalLong;

/** Steps that never repeat, and whose size a formula gives at least roughly. */
abstract class Growing extends Steps {
  private static final int SAMPLES = 32;

  /** Returns about the step of an index, from 0. */
  abstract double roughly(double index);

  @Override
  public final OptionalLong constant() {
    return OptionalLong.empty();
  }

  @Override
  final double mean(double cap, int turns) {
    double sum = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
      sum += Math.min(Math.abs(roughly((sample + 0.5) * (turns - 1) / SAMPLES)), cap);
    }
    return sum / SAMPLES;
  }

  /** Steps that a formula gives exactly, from their index. */
  abstract static class Formula extends Growing {
    /** Returns the step of an index, reduced as a {@link Steps.Walk} may. */
    abstract long step(int index, int live);

    @Override
    final Walk walk(int index, boolean forwards, int turns) {
      int stride = forwards ? 1 : -1;
      return new Walk() {
        private int at = index - stride;

        @Override
        public long next(int live) {
          at += stride;
          return step(at, live);
        }
      };
    }
  }
}
