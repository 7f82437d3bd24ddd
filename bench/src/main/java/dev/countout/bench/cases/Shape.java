package dev.countout.bench.cases;

import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A named kind of input.
 *
 * @param name what {@code --shape} calls it
 * @param legal whether a judge could give it, if N is within its cap
 * @param maker makes one of a given N
 */
public record Shape(String name, boolean legal, BiFunction<Integer, Dice, Case> maker) {
  static Shape legal(String name, BiFunction<Integer, Dice, Case> maker) {
    return new Shape(name, true, maker);
  }

  static Shape beyondTheJudge(String name, BiFunction<Integer, Dice, Case> maker) {
    return new Shape(name, false, maker);
  }

  /** Returns the shape of that name, or refuses with the names that there are. */
  public static Shape named(String name, List<Shape> shapes) {
    String names = String.join(", ", shapes.stream().map(Shape::name).toList());
    return shapes.stream()
        .filter(shape -> shape.name.equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Failure.refusal("found the shape " + Visible.quoted(name) + ", expected " + names));
  }

  public Case make(int size, Dice dice) {
    return maker.apply(size, dice);
  }
}
