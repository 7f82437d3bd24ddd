package dev.countout.problems.cases;

import dev.countout.problems.form.Values;
import java.util.function.BiFunction;

/**
 * A named kind of case, such as "K is 1" or "all notes point left".
 *
 * @param name the value of {@code --shape} that selects this shape
 * @param maker generates a case of this kind, with the given size or a legal size near it
 */
public record Shape(String name, BiFunction<Long, SeededRandom, Values> maker) {
  public Values make(long size, SeededRandom random) {
    return maker.apply(size, random);
  }

  @Override
  public String toString() {
    return name;
  }
}
