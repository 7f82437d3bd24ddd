package dev.countout.cli;

import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import dev.countout.naive.NaiveSolvers;
import java.util.Locale;
import java.util.Optional;

/** The choices of {@code --impl}. */
enum Implementation {
  FAST(0.25, 8.5),
  NAIVE(32, 64);

  /** The heap that a solver needs for each seat of a Josephus game. */
  final double bytesPerSeat;

  /** The heap that it needs for each balloon, card or seat of a given order, besides the input. */
  final double bytesPerValue;

  Implementation(double bytesPerSeat, double bytesPerValue) {
    this.bytesPerSeat = bytesPerSeat;
    this.bytesPerValue = bytesPerValue;
  }

  static Optional<Implementation> named(String name) {
    for (Implementation implementation : values()) {
      if (implementation.toString().equals(name)) {
        return Optional.of(implementation);
      }
    }
    return Optional.empty();
  }

  Solvers solvers() {
    return this == FAST ? FastSolvers.create() : NaiveSolvers.create();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
