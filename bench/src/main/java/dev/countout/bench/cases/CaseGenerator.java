package dev.countout.bench.cases;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.ValueSet;
import dev.countout.cli.form.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes single legal cases from a form: random ones, ones at the limits, and the tiniest ones. */
public final class CaseGenerator {
  /** The longest list that is generated. */
  public static final int MAX_LIST_LENGTH = 100_000_000;

  private static final int TINY_SIZES = 8;
  private static final int MAX_TINY_CASES = 60;

  /** In a tiny case, a field takes values from here up to one more than the size. */
  private static final int MIN_TINY_VALUE = -2;

  private static final int MAX_CORNERS = 32;

  private final Form form;
  private final Map<String, ListGenerator.Filler> listShapes;

  public CaseGenerator(Form form) {
    this.form = form;
    listShapes = ListGenerator.shapes(form);
  }

  /** Returns the shapes. The first is {@code random}. Each other one fixes a field or the list. */
  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    listShapes.forEach(
        (name, filler) ->
            shapes.add(new Shape(name, (n, dice) -> filler.fill(randomFields(n, dice), dice))));
    for (Field field : fieldsBesidesSize(form)) {
      boolean startsAtOne = allowed(field, form.sizes().max()).min() == 1;
      shapes.add(fixing(field, startsAtOne ? "one" : "least", (n, dice) -> Long.MIN_VALUE));
      shapes.add(fixing(field, "small", (n, dice) -> dice.between(2L, 9L)));
      shapes.add(fixing(field, "n", (n, dice) -> n));
      if (mayExceedSize(field)) {
        shapes.add(fixing(field, "below-n", (n, dice) -> dice.between(1, Math.max(2, n) - 1)));
        shapes.add(fixing(field, "above-n", CaseGenerator::above));
        shapes.add(fixing(field, "largest", (n, dice) -> Long.MAX_VALUE));
      }
    }
    return shapes;
  }

  private static long above(long n, Dice dice) {
    return n + Math.min(dice.between(1, Math.max(1, n)), Long.MAX_VALUE - Math.max(0, n));
  }

  private boolean mayExceedSize(Field field) {
    return LongStream.of(form.sizes().min(), form.sizes().max())
        .anyMatch(n -> allowed(field, n).max() > n);
  }

  /** Returns the shape in which a field has the legal value nearest to {@code wanted}. */
  private Shape fixing(Field field, String name, ToLongBiFunction<Long, Dice> wanted) {
    return new Shape(
        field.name().toLowerCase(Locale.ROOT) + "-" + name,
        (n, dice) -> {
          Values values = randomFields(n, dice);
          long value =
              allowed(field, values.size()).nearest(wanted.applyAsLong(values.size(), dice));
          return withRandomList(values.with(field, value), dice);
        });
  }

  private Values withRandomList(Values values, Dice dice) {
    return listShapes.get("random").fill(values, dice);
  }

  private Values randomFields(long wantedSize, Dice dice) {
    long n = form.sizes().atMost(wantedSize);
    Values values = Values.ofSize(form, n);
    for (Field field : fieldsBesidesSize(form)) {
      ValueSet allowed = allowed(field, n);
      boolean preferSmall = allowed.max() > n && dice.oneIn(2);
      long value =
          preferSmall
              ? allowed.nearest(dice.mostlySmall(allowed.min(), allowed.max()))
              : dice.memberOf(allowed);
      values = values.with(field, value);
    }
    return values;
  }

  /**
   * Returns cases of one legal size in which every other field is at its lower or its upper limit.
   * In the last case, all fields are at their upper limits.
   */
  List<Values> corners(long n, Dice dice) {
    Stream<Values> mixed =
        combinations(n, allowed -> LongStream.of(allowed.min(), allowed.max())).limit(MAX_CORNERS);
    Stream<Values> largest = combinations(n, allowed -> LongStream.of(allowed.max()));
    return Stream.concat(mixed, largest).map(values -> withRandomList(values, dice)).toList();
  }

  /** Returns a few dozen of the smallest cases, in order of size. */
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

  /** Returns the cases of one size, without lists, for every combination of the other fields. */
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
