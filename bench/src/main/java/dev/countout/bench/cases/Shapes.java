package dev.countout.bench.cases;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Form;
import dev.countout.cli.form.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The legal cases of a form: each shape pins one field or the list, and draws the rest. */
public final class Shapes {
  private static final int TINY_SIZES = 8;
  private static final int MAX_TINY = 60;

  private final Form form;
  private final Map<String, ListShapes.Draw> lists;

  public Shapes(Form form) {
    this.form = form;
    lists = form.listing().map(ListShapes::draws).orElse(Map.of("random", (line, dice) -> line));
  }

  /** Returns the shapes, of which the first is {@code random}. */
  public List<Shape> all() {
    List<Shape> shapes = new ArrayList<>();
    lists.forEach(
        (name, list) -> shapes.add(new Shape(name, (n, dice) -> list.onto(line(n, dice), dice))));
    for (Field field : others()) {
      shapes.add(pinned(field, field.least() == 1 ? "one" : "least", (n, dice) -> field.least()));
      shapes.add(pinned(field, "small", (n, dice) -> dice.between(2L, 9L)));
      shapes.add(pinned(field, "n", (n, dice) -> n));
      if (field.mayPassN()) {
        shapes.add(pinned(field, "below-n", (n, dice) -> dice.between(1, Math.max(1, n - 1))));
        shapes.add(pinned(field, "above-n", (n, dice) -> n + dice.between(1, n)));
        shapes.add(pinned(field, "largest", (n, dice) -> field.most()));
      }
    }
    return shapes;
  }

  private Shape pinned(Field field, String name, ToLongBiFunction<Long, Dice> value) {
    return new Shape(
        field.name().toLowerCase(Locale.ROOT) + "-" + name,
        (n, dice) ->
            withList(
                line(n, dice).with(field, field.nearest(value.applyAsLong(n, dice), n)), dice));
  }

  private Values withList(Values line, Dice dice) {
    return lists.get("random").onto(line, dice);
  }

  private Values line(long n, Dice dice) {
    Values line = Values.blank(form).with(form.size(), n);
    for (Field field : others()) {
      boolean anyLength = field.mayPassN() && dice.oneIn(2);
      long value =
          anyLength ? dice.anyLengthUpTo(field.most()) : dice.between(field.least(), field.most(n));
      line = line.with(field, field.nearest(value, n));
    }
    return line;
  }

  /**
   * Returns the cases of one N in which each other field is least or greatest. All greatest is
   * last.
   */
  List<Values> corners(long n, Dice dice) {
    return every(n, field -> LongStream.of(field.least(), field.most(n)))
        .map(line -> withList(line, dice))
        .toList();
  }

  /** Returns a few dozen of the least cases, by ascending N. */
  Stream<Values> tiny() {
    return LongStream.range(0, TINY_SIZES)
        .mapToObj(above -> form.size().least() + above)
        .flatMap(
            n -> every(n, field -> LongStream.rangeClosed(field.least(), field.nearest(n + 1, n))))
        .flatMap(ListShapes::tiny)
        .limit(MAX_TINY);
  }

  /**
   * Returns the lines of one N that take these values of each other field, in every combination.
   */
  private Stream<Values> every(long n, Function<Field, LongStream> values) {
    Stream<Values> lines = Stream.of(Values.blank(form).with(form.size(), n));
    for (Field field : others()) {
      lines = lines.flatMap(line -> values.apply(field).mapToObj(value -> line.with(field, value)));
    }
    return lines;
  }

  /** Returns the fields besides N. */
  List<Field> others() {
    return form.fields().stream().filter(field -> field != form.size()).toList();
  }
}
