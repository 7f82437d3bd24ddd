package dev.countout.problems.cases;

import dev.countout.problems.form.Field;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.ValueSet;
import dev.countout.problems.form.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Generates single legal cases for a {@link Form}: random cases, cases at the limits, and the
 * smallest cases.
 */
public final class CaseGenerator {
  /** The maximum length of a generated list. */
  public static final int MAX_LIST_LENGTH = 100_000_000;

  private static final int TINY_SIZES = 8;
  private static final int MAX_TINY_CASES = 60;

  /** The lowest value that a field takes in a tiny case. The highest value is N + 1. */
  private static final int MIN_TINY_VALUE = -2;

  private static final int MAX_CORNERS = 32;

  private final Form form;
  private final Map<String, ListGenerator.Filler> listShapes;

  public CaseGenerator(Form form) {
    this.form = form;
    listShapes = ListGenerator.shapes(form);
  }

  /**
   * Returns the kinds of case that can be generated. The first shape is {@code random}. Every other
   * shape restricts either one field or the list, and leaves the rest random.
   */
  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    listShapes.forEach(
        (name, filler) ->
            shapes.add(
                new Shape(name, (n, random) -> filler.fill(randomFields(n, random), random))));
    for (Field field : fieldsBesidesSize(form)) {
      boolean startsAtOne = allowed(field, form.sizes().max()).min() == 1;
      shapes.add(
          shapeWithField(field, startsAtOne ? "one" : "least", (n, random) -> Long.MIN_VALUE));
      shapes.add(shapeWithField(field, "small", (n, random) -> random.between(2L, 9L)));
      shapes.add(shapeWithField(field, "n", (n, random) -> n));
      if (mayExceedSize(field)) {
        shapes.add(
            shapeWithField(field, "below-n", (n, random) -> random.between(1, Math.max(2, n) - 1)));
        shapes.add(shapeWithField(field, "above-n", CaseGenerator::aboveSize));
        shapes.add(shapeWithField(field, "largest", (n, random) -> Long.MAX_VALUE));
      }
    }
    return shapes;
  }

  private static long aboveSize(long n, SeededRandom random) {
    return n + Math.min(random.between(1, Math.max(1, n)), Long.MAX_VALUE - Math.max(0, n));
  }

  private boolean mayExceedSize(Field field) {
    return LongStream.of(form.sizes().min(), form.sizes().max())
        .anyMatch(n -> allowed(field, n).max() > n);
  }

  /** Returns the shape in which a field has the legal value nearest to {@code wanted}. */
  private Shape shapeWithField(
      Field field, String name, ToLongBiFunction<Long, SeededRandom> wanted) {
    return new Shape(
        field.name().toLowerCase(Locale.ROOT) + "-" + name,
        (n, random) -> {
          Values values = randomFields(n, random);
          long value =
              allowed(field, values.size()).nearest(wanted.applyAsLong(values.size(), random));
          return withRandomList(values.with(field, value), random);
        });
  }

  private Values withRandomList(Values values, SeededRandom random) {
    return listShapes.get("random").fill(values, random);
  }

  private Values randomFields(long wantedSize, SeededRandom random) {
    long n = form.sizes().atMost(wantedSize);
    Values values = Values.ofSize(form, n);
    for (Field field : fieldsBesidesSize(form)) {
      ValueSet allowed = allowed(field, n);
      boolean preferSmall = allowed.max() > n && random.oneIn(2);
      long value =
          preferSmall
              ? allowed.nearest(random.mostlySmall(allowed.min(), allowed.max()))
              : random.memberOf(allowed);
      values = values.with(field, value);
    }
    return values;
  }

  /**
   * Returns cases of one legal size in which every other field is at its lower or its upper limit.
   * In the last case, all fields are at their upper limits.
   */
  List<Values> corners(long n, SeededRandom random) {
    Stream<Values> mixed =
        combinations(n, allowed -> LongStream.of(allowed.min(), allowed.max())).limit(MAX_CORNERS);
    Stream<Values> largest = combinations(n, allowed -> LongStream.of(allowed.max()));
    return Stream.concat(mixed, largest).map(values -> withRandomList(values, random)).toList();
  }

  /** Returns a few dozen of the smallest legal cases, in order of size. */
  Stream<Values> tiny() {
    long min = form.sizes().min();
    return LongStream.range(0, TINY_SIZES)
        .map(step -> min + step)
        .filter(n -> n >= min && form.sizes().isLegal(n))
        .boxed()
        .flatMap(
            n ->
                combinations(n, allowed -> tinyValues(allowed, n))
                    .limit(MAX_TINY_CASES)
                    .toList()
                    .stream())
        .flatMap(ListGenerator::withTinyLists)
        .limit(MAX_TINY_CASES);
  }

  private static LongStream tinyValues(ValueSet allowed, long n) {
    long last = Math.max(1, Math.min(n, TINY_SIZES * 2)) + 1;
    return LongStream.rangeClosed(MIN_TINY_VALUE, last).map(allowed::nearest).distinct();
  }

  /**
   * Returns cases of size {@code n} that combine the values which {@code choices} gives for each of
   * the other fields. The cases have no list yet. At most {@code MAX_TINY_CASES} are returned.
   */
  private Stream<Values> combinations(long n, Function<ValueSet, LongStream> choices) {
    Stream<Values> cases = Stream.of(Values.ofSize(form, n));
    for (Field field : fieldsBesidesSize(form)) {
      long[] chosen = choices.apply(allowed(field, n)).toArray();
      cases =
          cases
              .flatMap(values -> LongStream.of(chosen).mapToObj(value -> values.with(field, value)))
              .limit(MAX_TINY_CASES)
              .toList()
              .stream();
    }
    return cases;
  }

  private ValueSet allowed(Field field, long n) {
    return form.limits().allowed(field, n);
  }

  static List<Field> fieldsBesidesSize(Form form) {
    return form.fields().stream().filter(field -> field != form.size()).toList();
  }
}
