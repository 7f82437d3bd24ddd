package dev.countout.cli.form;

import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import java.util.stream.IntStream;

/** The numbers of a {@link Listing}. A generator's are made on demand, so they take no memory. */
@FunctionalInterface
public interface Ints {
  /** Returns the same numbers each time. */
  IntStream stream();

  default int[] toArray() {
    return stream().toArray();
  }

  /** Returns the numbers, of which there are {@code count}, as notes. */
  default Balloons toBalloons(int count) {
    Balloons.Builder notes = Balloons.builder(count);
    stream().forEachOrdered(notes::add);
    return notes.build();
  }

  default Deck toDeck() {
    return Deck.of(toArray());
  }
}
