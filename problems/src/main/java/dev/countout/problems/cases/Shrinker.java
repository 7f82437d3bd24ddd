package dev.countout.problems.cases;

import dev.countout.problems.form.Input;
import dev.countout.problems.form.Sizes;
import dev.countout.problems.form.Totals;
import dev.countout.problems.form.Values;
import dev.countout.queries.io.Sink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Shrinks a failing input: searches for a smaller legal input that fails in the same way. The
 * shrinker first removes cases. In each remaining case it then reduces N, and after that the other
 * values.
 *
 * <p>N is reduced by binary search. This finds the exact size at which a bug first appears,
 * provided that all larger cases also show the bug. When the search ends, new random cases that are
 * slightly smaller are tried. If one of them fails, the binary search restarts from that case.
 */
public final class Shrinker {
  private static final int FRESH_ROUNDS = 2;

  /**
   * How many bytes at the start of an input are hashed. Two inputs count as the same if they have
   * the same size, the same length and the same hash.
   */
  private static final int MAX_HASHED_BYTES = 1 << 22;

  /**
   * The fraction of the budget that may be spent on removing cases and reducing N. The rest is for
   * simplifying the other values.
   */
  private static final double BUDGET_FOR_SIZE = 0.8;

  /** Tests candidate inputs, and tracks how much of the shrinking budget those tests have used. */
  public interface Trial {
    boolean fails(Input candidate);

    /** Returns the fraction of the budget used so far. At 1 or above, the budget is used up. */
    double budgetUsed();
  }

  private final SeededRandom random;
  private final Trial trial;

  /** The size and a hash of each input that has been run. */
  private final Set<List<Long>> tried = new HashSet<>();

  private Input smallest;
  private double budgetLimit;

  /** The index of the case that is being shrunk. */
  private int caseIndex;

  public Shrinker(SeededRandom random, Trial trial) {
    this.random = random;
    this.trial = trial;
  }

  /** Records that an input has been tried. Returns true if it had not been tried before. */
  private boolean remember(Input input) {
    String beginning = Sink.beginning(input::write, MAX_HASHED_BYTES);
    return tried.add(List.of(input.size(), input.length(), (long) beginning.hashCode()));
  }

  public Input shrink(Input failure) {
    smallest = failure;
    remember(failure);
    Input before;
    do {
      before = smallest;
      dropCases();
      for (caseIndex = 0;
          caseIndex < smallest.cases().size() && trial.budgetUsed() < 1;
          caseIndex++) {
        shrinkCase();
      }
      // Repeat, because shrinking one case may allow another case to shrink further.
    } while (smallest.cases().size() > 1 && !smallest.equals(before));
    return smallest;
  }

  /** Tries to remove blocks of consecutive cases, and halves the block length after each pass. */
  private void dropCases() {
    budgetLimit = BUDGET_FOR_SIZE;
    for (int length = (smallest.cases().size() + 1) / 2; length > 0; length /= 2) {
      for (int end = smallest.cases().size();
          end > 0 && trial.budgetUsed() < budgetLimit;
          end -= length) {
        List<Values> kept = new ArrayList<>(smallest.cases());
        kept.subList(Math.max(0, end - length), end).clear();
        if (smallest.form().caseCounts().contains(kept.size())) {
          keepIfFails(new Input(smallest.form(), kept));
        }
      }
    }
  }

  private void shrinkCase() {
    budgetLimit = BUDGET_FOR_SIZE;
    CaseGenerator generator = new CaseGenerator(smallest.form());
    keepFirstThatFails(generator.tiny().filter(tiny -> tiny.size() < size()));
    do {
      bisectSize();
    } while (keepFirstThatFails(freshSmallerCases(generator.shapes())));
    budgetLimit = Math.min(1, trial.budgetUsed() + 1 - BUDGET_FOR_SIZE);
    boolean simplified = true;
    while (simplified) {
      simplified = keepFirstThatFails(SmallerCases.simpler(current()));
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
          || !keepFirstThatFails(SmallerCases.resized(current(), legal))) {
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
        .flatMap(smaller -> shapes.stream().map(shape -> shape.make(smaller, random)))
        .filter(fresh -> fresh.size() < size);
  }

  /**
   * Tries each candidate in place of the current case, and keeps the first candidate that fails.
   * Returns whether there was one.
   */
  private boolean keepFirstThatFails(Stream<Values> candidates) {
    return candidates
        .takeWhile(next -> trial.budgetUsed() < budgetLimit)
        .map(this::withCurrentCase)
        .anyMatch(this::keepIfFails);
  }

  private Input withCurrentCase(Values candidate) {
    List<Values> cases = new ArrayList<>(smallest.cases());
    cases.set(caseIndex, candidate);
    return new Input(smallest.form(), cases);
  }

  private boolean keepIfFails(Input candidate) {
    boolean fails = Totals.allow(candidate) && remember(candidate) && trial.fails(candidate);
    smallest = fails ? candidate : smallest;
    return fails;
  }

  private Values current() {
    return smallest.cases().get(caseIndex);
  }

  private long size() {
    return current().size();
  }
}
