package dev.countout.bench.cases;

import dev.countout.cli.form.Values;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A named kind of case.
 *
 * @param name what {@code --shape} calls it
 * @param maker makes one of a given N
 */
public record Shape(String name, BiFunction<Long, Dice, Values> maker) {
  /** Returns the shape of that name, or refuses with the names that there are. */
  public static Shape named(String name, List<Shape> shapes) {
    String names = Visible.anyOf(shapes.stream().map(Shape::name).toList());
    return shapes.stream()
        .filter(shape -> shape.name.equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Failure.refusal("found the shape " + Visible.quoted(name) + ", expected " + names));
  }

  public Values make(long size, Dice dice) {
    return maker.apply(size, dice);
  }
}
