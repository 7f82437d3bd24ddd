package dev.countout.core;

import java.util.OptionalLong;

/**
 * Base class for sequences of steps that never repeat, such as the primes or the squares. A
 * subclass gives a formula that approximates each step, which is used to estimate the mean step.
 */
abstract class GrowingSteps extends Steps {
  private static final int SAMPLES = 32;

  /** Returns an approximation of the step at {@code index}. The first step has index 0. */
  abstract double approximateStep(double index);

  @Override
  public final OptionalLong constant() {
    return OptionalLong.empty();
  }

  @Override
  final double mean(double cap, int turns) {
    double sum = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
      sum += Math.min(Math.abs(approximateStep((sample + 0.5) * (turns - 1) / SAMPLES)), cap);
    }
    return sum / SAMPLES;
  }

  /** Base class for sequences in which each step can be computed directly from its index. */
  abstract static class Formula extends GrowingSteps {
    /**
     * Returns the step at {@code index}, for a circle with {@code live} seats left. A step that
     * does not fit in a long is replaced as described in {@link Steps.StepIterator#next}.
     */
    abstract long step(int index, int live);

    @Override
    final StepIterator iterator(int index, boolean forwards, int turns) {
      int stride = forwards ? 1 : -1;
      return new StepIterator() {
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
