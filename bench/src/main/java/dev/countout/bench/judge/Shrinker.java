package dev.countout.bench.judge;

import dev.countout.bench.cases.Case;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Problem;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for a smaller legal input with the same verdict: first in N, and then in its values.
 *
 * <p>N falls by bisection, which finds the exact size at which a fault begins if larger cases keep
 * it. Where that stalls, fresh cases just below are tried, and the bisection starts again from any
 * that fails.
 */
final class Shrinker {
  private static final int MAX_RUNS = 400;

  /** A run that times out costs the whole time limit, so it counts as this many. */
  private static final int RUNS_PER_TIMEOUT = 16;

  /** The runs that shrinking N leaves for the values. */
  private static final int RUNS_FOR_VALUES = 80;

  private static final int FRESH_ROUNDS = 2;

  private final Problem problem;
  private final Dice dice;
  private final Function<Case, Attempt> program;

  /** The size and a hash of each input that has been run. */
  private final Set<Long> tried = new HashSet<>();

  private Attempt smallest;
  private int runsLeft;

  Shrinker(Problem problem, Dice dice, Function<Case, Attempt> program) {
    this.problem = problem;
    this.dice = dice;
    this.program = program;
  }

  /** Records a case as run, and returns whether it is new. */
  boolean remember(Case input) {
    return tried.add((long) input.size() << Integer.SIZE ^ input.input().hashCode());
  }

  Attempt shrink(Attempt failure) {
    smallest = failure;
    runsLeft = MAX_RUNS - RUNS_FOR_VALUES;
    adoptFirst(problem.tinyCases().filter(tiny -> tiny.size() < size()));
    do {
      bisectSize();
    } while (adoptFirst(freshSmallerCases()));
    runsLeft = Math.max(runsLeft, 0) + RUNS_FOR_VALUES;
    boolean simplified = true;
    while (simplified) {
      simplified = adoptFirst(smallest.input().simpler());
    }
    return smallest;
  }

  private void bisectSize() {
    int passing = problem.minSize() - 1;
    while (size() - passing > 1) {
      int middle = (passing + size()) / 2;
      if (!adoptFirst(smallest.input().shrunkTo(middle).stream())) {
        passing = middle;
      }
    }
  }

  private Stream<Case> freshSmallerCases() {
    int size = size();
    Stream<Integer> sizes =
        IntStream.of(Integer.highestOneBit(size - 1), size / 2, size - 2, size - 1)
            .filter(smaller -> smaller >= problem.minSize())
            .distinct()
            .boxed();
    return sizes.flatMap(
        smaller ->
            Stream.generate(problem::legalShapes)
                .limit(FRESH_ROUNDS)
                .flatMap(shapes -> shapes.stream().map(shape -> shape.make(smaller, dice))));
  }

  /** Runs candidates until one fails in the same way, and returns whether one did. */
  private boolean adoptFirst(Stream<Case> candidates) {
    return candidates.takeWhile(next -> runsLeft > 0).filter(this::remember).anyMatch(this::adopt);
  }

  private boolean adopt(Case candidate) {
    Attempt attempt = program.apply(candidate);
    runsLeft -= attempt.verdict() == Verdict.TLE ? RUNS_PER_TIMEOUT : 1;
    if (attempt.verdict() != smallest.verdict()) {
      return false;
    }
    smallest = attempt;
    return true;
  }

  private int size() {
    return smallest.input().size();
  }
}
