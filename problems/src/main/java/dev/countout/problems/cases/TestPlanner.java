package dev.countout.problems.cases;

import dev.countout.problems.Problem;
import dev.countout.problems.Statement;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Chooses the test inputs for a problem. The inputs are legal and distinct, and they cover every
 * limit and every trap (a tricky input that the problem lists).
 */
public final class TestPlanner {
  public static final int DEFAULT_COUNT = 100;

  /**
   * The maximum length of an input that is checked for duplicates. Longer inputs are assumed to be
   * distinct, which avoids converting them to text.
   */
  private static final int MAX_COMPARED_LENGTH = 2000;

  private static final int TINY_CASES = 30;

  /**
   * The maximum number of random inputs to generate for each input that is needed. Extra inputs are
   * necessary because duplicates are dropped.
   */
  private static final int DRAWS_PER_INPUT = 8;

  private final Problem problem;
  private final CaseGenerator generator;
  private final List<Shape> shapes;
  private final InputGenerator inputs;
  private final SeededRandom random;
  private final long minSize;
  private final long maxSize;

  private TestPlanner(Problem problem, long seed, long maxSize) {
    Form form = problem.form();
    this.problem = problem;
    this.maxSize = form.sizes().atMost(maxSize);
    minSize = form.sizes().min();
    random = new SeededRandom(seed);
    generator = new CaseGenerator(form);
    shapes = generator.shapes();
    inputs = new InputGenerator(form, maxSize, random);
  }

  /**
   * Returns {@code count} inputs with sizes up to {@code maxSize}, or fewer if there are not that
   * many. The sample comes first, and the others follow in order of size. Throws an error if one of
   * them has no answer.
   */
  public static List<TestCase> plan(Problem problem, long seed, int count, long maxSize) {
    TestPlanner planner = new TestPlanner(problem, seed, maxSize);
    Stream<TestCase> randomTests =
        Stream.generate(planner::randomTest).limit((long) count * DRAWS_PER_INPUT);
    Set<Object> seen = new HashSet<>();
    List<TestCase> tests =
        Stream.concat(planner.mostImportantFirst().stream(), randomTests)
            .filter(test -> test.input().size() <= maxSize && seen.add(identity(test.input())))
            .limit(count)
            .sorted(
                Comparator.comparing(
                    test ->
                        test.name().equals(TestCase.SAMPLE) ? Long.MIN_VALUE : test.input().size()))
            .toList();
    tests.forEach(test -> RightOutput.check(problem, test.input()));
    return tests;
  }

  private static Object identity(Input input) {
    return input.length() <= MAX_COMPARED_LENGTH ? input.text() : input;
  }

  private List<TestCase> mostImportantFirst() {
    List<TestCase> tests = new ArrayList<>();
    Statement statement = problem.statement();
    statement
        .samples()
        .forEach(sample -> tests.add(TestCase.of(TestCase.SAMPLE, problem.parse(sample.input()))));
    statement.traps().forEach(trap -> tests.add(TestCase.of("trap", problem.parse(trap))));
    shapes.forEach(shape -> tests.add(test(shape, maxSize)));
    for (long size : new long[] {minSize, maxSize}) {
      generator.corners(size, random).forEach(corner -> tests.add(test("bounds", corner)));
    }
    inputs.manyCaseInputs().forEach((name, input) -> tests.add(TestCase.of(name, input)));
    // Bugs are common near the largest power of two, and near sizes at which a type overflows.
    long power = Long.highestOneBit(Math.max(2, maxSize) - 1);
    LongStream.of(power, 1L << 32, 1L << 31, 1L << 16)
        .flatMap(boundary -> LongStream.rangeClosed(boundary - 1, boundary + 1))
        .filter(size -> size <= maxSize)
        .forEach(size -> tests.add(test(shapes.get(0), size)));
    generator.tiny().limit(TINY_CASES).forEach(tiny -> tests.add(test("tiny", tiny)));
    for (long size : new long[] {power + 1, 17, power, 16}) {
      shapes.forEach(shape -> tests.add(test(shape, Math.min(size, maxSize))));
    }
    return tests;
  }

  private TestCase randomTest() {
    if (problem.form().cases().areMany() && random.oneIn(3)) {
      return TestCase.of("several", inputs.fewCases());
    }
    Shape shape = random.oneIn(2) ? shapes.get(0) : random.pick(shapes);
    return test(shape, random.mostlySmall(minSize, maxSize));
  }

  private TestCase test(Shape shape, long size) {
    return test(shape.name(), shape.make(size, random));
  }

  private static TestCase test(String name, Values values) {
    return TestCase.of(name, InputGenerator.of(List.of(values)));
  }
}
