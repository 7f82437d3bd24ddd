package dev.countout.bench.cases;

import dev.countout.cli.form.Input;
import dev.countout.cli.form.Values;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Looks for a smaller legal input that fails in the same way: first in N, and then in its values.
 *
 * <p>N falls by bisection, which finds the exact size at which a fault begins if larger cases keep
 * it. Where that stalls, fresh cases just below are tried, and the bisection starts again from any
 * that fails.
 */
public final class Shrinker {
  private static final int FRESH_ROUNDS = 2;

  /** The part of the effort that shrinking N may use. The rest is for the values. */
  private static final double EFFORT_FOR_SIZE = 0.8;

  /** Runs candidates, and keeps the account of what that costs. */
  public interface Trial {
    boolean fails(Input candidate);

    /** Returns the effort spent so far, where 1 is all that there is. */
    double effort();
  }

  private final Dice dice;
  private final Trial trial;

  /** The size and a hash of each input that has been run. */
  private final Set<List<Long>> tried = new HashSet<>();

  private Input smallest;
  private double effortAllowed;

  public Shrinker(Dice dice, Trial trial) {
    this.dice = dice;
    this.trial = trial;
  }

  /** Records an input as run, and returns whether it is new. */
  public boolean remember(Input input) {
    return tried.add(List.of(input.size(), (long) input.text().hashCode()));
  }

  public Input shrink(Input failure) {
    smallest = failure;
    effortAllowed = EFFORT_FOR_SIZE;
    Shapes shapes = new Shapes(failure.form());
    adoptFirst(shapes.tiny().filter(tiny -> tiny.size() < size()));
    do {
      bisectSize();
    } while (adoptFirst(freshSmallerCases(shapes)));
    effortAllowed = Math.min(1, trial.effort() + 1 - EFFORT_FOR_SIZE);
    boolean simplified = true;
    while (simplified) {
      simplified = adoptFirst(Smaller.simpler(current()));
    }
    return smallest;
  }

  private void bisectSize() {
    long passing = smallest.form().size().least() - 1;
    while (size() - passing > 1) {
      long middle = (passing + size()) / 2;
      if (!adoptFirst(Smaller.resized(current(), middle))) {
        passing = middle;
      }
    }
  }

  private Stream<Values> freshSmallerCases(Shapes shapes) {
    long size = size();
    return LongStream.of(Long.highestOneBit(size - 1), size / 2, size - 2, size - 1)
        .filter(smaller -> smaller >= smallest.form().size().least())
        .distinct()
        .boxed()
        .flatMap(smaller -> Collections.nCopies(FRESH_ROUNDS, smaller).stream())
        .flatMap(smaller -> shapes.all().stream().map(shape -> shape.make(smaller, dice)));
  }

  /** Runs candidates until one fails, and returns whether one did. */
  private boolean adoptFirst(Stream<Values> candidates) {
    Optional<Input> failing =
        candidates
            .takeWhile(next -> trial.effort() < effortAllowed)
            .map(Input::of)
            .filter(input -> remember(input) && trial.fails(input))
            .findFirst();
    smallest = failing.orElse(smallest);
    return failing.isPresent();
  }

  private Values current() {
    return smallest.cases().get(0);
  }

  private long size() {
    return current().size();
  }
}
