package dev.countout.bench.cases;

import dev.countout.cli.form.Values;
import java.util.function.BiFunction;

/**
 * A named kind of case, such as "K is 1" or "all notes point left".
 *
 * @param name what {@code --shape} calls it
 * @param maker makes a case of this kind, of a given size or a legal size near it
 */
public record Shape(String name, BiFunction<Long, Dice, Values> maker) {
  public Values make(long size, Dice dice) {
    return maker.apply(size, dice);
  }

  @Override
  public String toString() {
    return name;
  }
}
