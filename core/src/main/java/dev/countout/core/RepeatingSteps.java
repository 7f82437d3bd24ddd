package dev.countout.core;

import java.util.OptionalLong;
import java.util.StringJoiner;

/** A fixed list of steps that is used in order, starting again after the last step. */
final class RepeatingSteps extends Steps {
  private final long[] steps;

  RepeatingSteps(long... steps) {
    this.steps = steps.clone();
    if (this.steps.length == 0) {
      throw new IllegalArgumentException("there must be at least one step");
    }
    for (long step : this.steps) {
      requireLegal(step);
    }
  }

  @Override
  public OptionalLong constant() {
    for (long step : steps) {
      if (step != steps[0]) {
        return OptionalLong.empty();
      }
    }
    return OptionalLong.of(steps[0]);
  }

  @Override
  StepIterator iterator(int index, boolean forwards, int turns) {
    int stride = forwards ? 1 : steps.length - 1;
    return new StepIterator() {
      private int at = index % steps.length;

      @Override
      public long next(int live) {
        long step = steps[at];
        at += stride - steps.length;
        at += at < 0 ? steps.length : 0;
        return step;
      }
    };
  }

  @Override
  double mean(double cap, int turns) {
    double sum = 0;
    for (long step : steps) {
      sum += Math.min((double) Math.abs(step), cap);
    }
    return sum / steps.length;
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(",");
    for (long step : steps) {
      text.add(Long.toString(step));
    }
    return text.toString();
  }
}
