package dev.countout.bench.cases;

import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes distinct legal inputs that reach every bound and trap: the sample, then by ascending N. */
public final class TestSet {
  public static final int USUAL_CASES = 100;

  /** Longer inputs are taken to differ, so that they need not be written out to be compared. */
  private static final int MAX_COMPARED = 2000;

  private static final int TINY_CASES = 30;
  private static final int DRAWS_PER_CASE = 8;

  private final Entry entry;
  private final Shapes shapes;
  private final ManyCases many;
  private final Dice dice;
  private final long minSize;
  private final long maxSize;

  private TestSet(Entry entry, long seed, long maxSize) {
    this.entry = entry;
    this.maxSize = maxSize;
    minSize = entry.form().size().least();
    dice = new Dice(seed);
    shapes = new Shapes(entry.form());
    many = new ManyCases(entry.form(), maxSize, dice);
  }

  /** Returns {@code count} inputs of N up to {@code maxSize}, or fewer if there are few such. */
  public static List<TestCase> of(Entry entry, long seed, int count, long maxSize) {
    TestSet set = new TestSet(entry, seed, maxSize);
    Stream<TestCase> drawn = Stream.generate(set::draw).limit((long) count * DRAWS_PER_CASE);
    Set<Object> seen = new HashSet<>();
    return Stream.concat(set.byImportance().stream(), drawn)
        .filter(test -> test.input().size() <= maxSize && seen.add(identity(test.input())))
        .limit(count)
        .sorted(
            Comparator.comparing(
                test -> test.name().equals(TestCase.SAMPLE) ? 0 : test.input().size()))
        .toList();
  }

  private static Object identity(Input input) {
    return input.length() <= MAX_COMPARED ? input.text() : input;
  }

  private List<TestCase> byImportance() {
    List<TestCase> tests = new ArrayList<>();
    tests.add(TestCase.of(TestCase.SAMPLE, entry.parse(entry.statement().sample())));
    entry.statement().traps().forEach(trap -> tests.add(TestCase.of("trap", entry.parse(trap))));
    shapes.all().forEach(shape -> tests.add(test(shape, maxSize)));
    for (long size : new long[] {minSize, maxSize}) {
      shapes
          .corners(size, dice)
          .forEach(corner -> tests.add(TestCase.of("bounds", Input.of(corner))));
    }
    many.all().forEach((kind, input) -> tests.add(TestCase.of(kind, input)));
    // Mistakes gather around the largest power of two, and around those at which a type is full.
    long power = Long.highestOneBit(Math.max(1, maxSize - 1));
    LongStream.of(power, 1L << 32, 1L << 31, 1L << 16)
        .flatMap(full -> LongStream.rangeClosed(full - 1, full + 1))
        .filter(size -> size <= maxSize)
        .forEach(size -> tests.add(test(shapes.all().get(0), size)));
    shapes.tiny().limit(TINY_CASES).forEach(tiny -> tests.add(TestCase.of("tiny", Input.of(tiny))));
    for (long size : new long[] {power + 1, 17, power, 16}) {
      shapes.all().forEach(shape -> tests.add(test(shape, size)));
    }
    return tests;
  }

  private TestCase draw() {
    if (entry.form().cases() != Form.Cases.ONE && dice.oneIn(3)) {
      return TestCase.of("several", many.few());
    }
    Shape shape = dice.oneIn(2) ? shapes.all().get(0) : dice.pick(shapes.all());
    return test(shape, minSize - 1 + dice.anyLengthUpTo(maxSize - minSize + 1));
  }

  private TestCase test(Shape shape, long size) {
    return TestCase.of(shape.name(), Input.of(shape.make(Math.max(size, minSize), dice)));
  }
}
