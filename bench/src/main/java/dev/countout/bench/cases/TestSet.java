package dev.countout.bench.cases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Distinct legal cases that reach every bound and trap: the sample first, then by ascending N.
 *
 * @param problem whose cases they are
 * @param seed what chose the random ones
 * @param tests the cases
 */
public record TestSet(Problem problem, long seed, List<Test> tests) {
  public static final int USUAL_CASES = 100;

  /** Larger cases are taken to differ, so that they need not be written out to be compared. */
  private static final int MAX_COMPARED = 64;

  private static final String SAMPLE = "sample";
  private static final int TINY_CASES = 30;
  private static final int DRAWS_PER_CASE = 8;

  /**
   * A case and why it is there.
   *
   * @param kind sample, trap, tiny, or the name of a shape
   * @param input the case
   */
  public record Test(String kind, Case input) {}

  /** Returns {@code count} cases of N up to {@code maxSize}, or fewer if there are few such. */
  public static TestSet of(Problem problem, long seed, int count, int maxSize) {
    Dice dice = new Dice(seed);
    Stream<Test> drawn =
        Stream.generate(() -> draw(problem, dice, maxSize)).limit((long) count * DRAWS_PER_CASE);
    Set<Object> seen = new HashSet<>();
    List<Test> tests =
        Stream.concat(byImportance(problem, dice, maxSize).stream(), drawn)
            .filter(test -> test.input().size() <= maxSize && seen.add(identity(test.input())))
            .limit(count)
            .sorted(
                Comparator.comparing(test -> test.kind().equals(SAMPLE) ? 0 : test.input().size()))
            .toList();
    return new TestSet(problem, seed, tests);
  }

  private static Object identity(Case input) {
    return input.size() <= MAX_COMPARED ? input.input() : input;
  }

  private static List<Test> byImportance(Problem problem, Dice dice, int maxSize) {
    List<Test> tests = new ArrayList<>();
    for (Case known : problem.sampleAndTraps()) {
      tests.add(new Test(tests.isEmpty() ? SAMPLE : "trap", known));
    }
    // Mistakes gather at the largest size, and at a power of two and just past it.
    int power = Integer.highestOneBit(Math.max(1, maxSize - 1));
    for (int size : new int[] {maxSize, power + 1, power, 17, 16}) {
      for (Shape shape : problem.legalShapes()) {
        tests.add(new Test(shape.name(), shape.make(Math.max(size, problem.minSize()), dice)));
      }
    }
    problem.tinyCases().limit(TINY_CASES).forEach(tiny -> tests.add(new Test("tiny", tiny)));
    return tests;
  }

  private static Test draw(Problem problem, Dice dice, int maxSize) {
    List<Shape> shapes = problem.legalShapes();
    Shape shape = dice.oneIn(2) ? shapes.get(0) : dice.pick(shapes);
    int size = problem.minSize() - 1 + (int) dice.anyLengthUpTo(maxSize - problem.minSize() + 1);
    return new Test(shape.name(), shape.make(size, dice));
  }
}
