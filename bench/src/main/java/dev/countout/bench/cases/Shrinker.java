package dev.countout.bench.cases;

import dev.countout.cli.form.Input;
import dev.countout.cli.form.Sizes;
import dev.countout.cli.form.Values;
import dev.countout.cli.shell.Sink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Looks for a smaller legal input that fails in the same way. It drops cases, and then in each that
 * is left it lowers N, and then the other values.
 *
 * <p>N falls by bisection, which finds the exact size at which a fault begins if larger cases keep
 * it. Where that stalls, fresh cases just below are tried, and the bisection starts again from any
 * that fails.
 */
public final class Shrinker {
  private static final int FRESH_ROUNDS = 2;

  /** Inputs of one size and length that begin with so many bytes alike are taken to be the same. */
  private static final int MAX_HASHED = 1 << 22;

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

  /** The index of the case that is being lowered. */
  private int at;

  public Shrinker(Dice dice, Trial trial) {
    this.dice = dice;
    this.trial = trial;
  }

  /** Records an input as run, and returns whether it is new. */
  private boolean remember(Input input) {
    String beginning = Sink.beginning(input::write, MAX_HASHED);
    return tried.add(List.of(input.size(), input.length(), (long) beginning.hashCode()));
  }

  public Input shrink(Input failure) {
    smallest = failure;
    remember(failure);
    Input before;
    do {
      before = smallest;
      dropCases();
      for (at = 0; at < smallest.cases().size() && trial.effort() < 1; at++) {
        lowerCase();
      }
      // One case may be held up by another, and fall only once that has.
    } while (smallest.cases().size() > 1 && !smallest.equals(before));
    return smallest;
  }

  /** Leaves out ever shorter stretches of cases. */
  private void dropCases() {
    effortAllowed = EFFORT_FOR_SIZE;
    for (int length = (smallest.cases().size() + 1) / 2; length > 0; length /= 2) {
      for (int end = smallest.cases().size();
          end > 0 && trial.effort() < effortAllowed;
          end -= length) {
        List<Values> kept = new ArrayList<>(smallest.cases());
        kept.subList(Math.max(0, end - length), end).clear();
        if (smallest.form().caseCounts().contains(kept.size())) {
          adopt(new Input(smallest.form(), kept));
        }
      }
    }
  }

  private void lowerCase() {
    effortAllowed = EFFORT_FOR_SIZE;
    CaseGenerator generator = new CaseGenerator(smallest.form());
    adoptFirst(generator.tiny().filter(tiny -> tiny.size() < size()));
    do {
      bisectSize();
    } while (adoptFirst(freshSmallerCases(generator.shapes())));
    effortAllowed = Math.min(1, trial.effort() + 1 - EFFORT_FOR_SIZE);
    boolean simplified = true;
    while (simplified) {
      simplified = adoptFirst(SmallerCases.simpler(current()));
    }
  }

  private void bisectSize() {
    Sizes sizes = smallest.form().sizes();
    long passing = sizes.min() - 1;
    while (passing + 1 < size()) {
      long middle = Sizes.middle(passing, size());
      long legal = sizes.atMost(middle);
      if (legal <= passing
          || legal >= size()
          || !adoptFirst(SmallerCases.resized(current(), legal))) {
        passing = middle;
      }
    }
  }

  private Stream<Values> freshSmallerCases(List<Shape> shapes) {
    long size = size();
    return LongStream.of(Long.highestOneBit(size - 1), size / 2, size - 2, size - 1)
        .filter(smaller -> smaller >= smallest.form().sizes().min() && smaller < size)
        .distinct()
        .boxed()
        .flatMap(smaller -> Collections.nCopies(FRESH_ROUNDS, smaller).stream())
        .flatMap(smaller -> shapes.stream().map(shape -> shape.make(smaller, dice)))
        .filter(fresh -> fresh.size() < size);
  }

  /** Runs candidates until one fails, and returns whether one did. */
  private boolean adoptFirst(Stream<Values> candidates) {
    return candidates
        .takeWhile(next -> trial.effort() < effortAllowed)
        .map(this::inPlace)
        .anyMatch(this::adopt);
  }

  private Input inPlace(Values candidate) {
    List<Values> cases = new ArrayList<>(smallest.cases());
    cases.set(at, candidate);
    return new Input(smallest.form(), cases);
  }

  private boolean adopt(Input candidate) {
    boolean fails = remember(candidate) && trial.fails(candidate);
    smallest = fails ? candidate : smallest;
    return fails;
  }

  private Values current() {
    return smallest.cases().get(at);
  }

  private long size() {
    return current().size();
  }
}
