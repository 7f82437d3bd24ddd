package dev.countout.bench.cases;

import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Distinct legal inputs that reach every bound and trap: the sample first, then by ascending N.
 *
 * @param entry whose inputs they are
 * @param seed what chose the random ones
 * @param tests the inputs
 */
public record TestSet(Entry entry, long seed, List<Test> tests) {
  public static final int USUAL_CASES = 100;

  /** Longer inputs are taken to differ, so that they need not be written out to be compared. */
  private static final int MAX_COMPARED = 2000;

  private static final String SAMPLE = "sample";
  private static final int TINY_CASES = 30;
  private static final int DRAWS_PER_CASE = 8;

  /**
   * An input and why it is there.
   *
   * @param kind sample, trap, tiny, or the name of a shape
   * @param input the input
   */
  public record Test(String kind, Input input) {}

  /** Returns {@code count} inputs of N up to {@code maxSize}, or fewer if there are few such. */
  public static TestSet of(Entry entry, long seed, int count, long maxSize) {
    Dice dice = new Dice(seed);
    Stream<Test> drawn =
        Stream.generate(() -> draw(entry.form(), dice, maxSize))
            .limit((long) count * DRAWS_PER_CASE);
    Set<Object> seen = new HashSet<>();
    List<Test> tests =
        Stream.concat(byImportance(entry, dice, maxSize).stream(), drawn)
            .filter(test -> test.input().size() <= maxSize && seen.add(identity(test.input())))
            .limit(count)
            .sorted(
                Comparator.comparing(test -> test.kind().equals(SAMPLE) ? 0 : test.input().size()))
            .toList();
    return new TestSet(entry, seed, tests);
  }

  private static Object identity(Input input) {
    return input.length() <= MAX_COMPARED ? input.text() : input;
  }

  private static List<Test> byImportance(Entry entry, Dice dice, long maxSize) {
    List<Test> tests = new ArrayList<>();
    for (String known : entry.problem().sampleAndTraps()) {
      tests.add(new Test(tests.isEmpty() ? SAMPLE : "trap", entry.parse(known)));
    }
    Shapes shapes = new Shapes(entry.form());
    // Mistakes gather at the largest size, and at a power of two and just past it.
    long power = Long.highestOneBit(Math.max(1, maxSize - 1));
    for (long size : new long[] {maxSize, power + 1, power, 17, 16}) {
      for (Shape shape : shapes.all()) {
        tests.add(test(shape, Math.max(size, entry.form().size().least()), dice));
      }
    }
    shapes.tiny().limit(TINY_CASES).forEach(tiny -> tests.add(new Test("tiny", Input.of(tiny))));
    return tests;
  }

  private static Test draw(Form form, Dice dice, long maxSize) {
    List<Shape> shapes = new Shapes(form).all();
    Shape shape = dice.oneIn(2) ? shapes.get(0) : dice.pick(shapes);
    long least = form.size().least();
    return test(shape, least - 1 + dice.anyLengthUpTo(maxSize - least + 1), dice);
  }

  private static Test test(Shape shape, long size, Dice dice) {
    return new Test(shape.name(), Input.of(shape.make(size, dice)));
  }
}
