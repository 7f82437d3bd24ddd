package dev.countout.bench.cases;

import dev.countout.cli.catalogue.Catalogue;
import dev.countout.cli.catalogue.Entry;
import dev.countout.cli.form.Values;
import dev.countout.core.Deck;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** What the library solves, and so what is cross-checked and timed. Each has a judge's problem. */
public enum Game {
  JOSEPHUS("boj-1158"),
  BALLOONS("boj-2346"),
  UNSHUFFLE("boj-21315");

  private final String id;

  Game(String id) {
    this.id = id;
  }

  public Entry entry() {
    return Catalogue.find(id);
  }

  /** Returns the shapes of its problem, and last one that no judge would give. */
  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>(new Shapes(entry().form()).all());
    BiFunction<Long, Dice, Values> random = shapes.get(0).maker();
    shapes.add(
        switch (this) {
          case JOSEPHUS ->
              new Shape("k-above-n", (n, dice) -> farStep(random.apply(n, dice), dice));
          case BALLOONS ->
              new Shape(
                  "huge",
                  (n, dice) -> ListShapes.drawn(random.apply(n, dice), dice, Game::hugeNote));
          case UNSHUFFLE ->
              new Shape("no-pair", (n, dice) -> withNoPair(random.apply(n, dice), dice));
        });
    return shapes;
  }

  private static Values farStep(Values game, Dice dice) {
    long step = game.size() + dice.anyLengthUpTo(Long.MAX_VALUE - game.size());
    return game.with(game.form().fields().get(1), step);
  }

  private static int hugeNote(Dice dice) {
    return dice.oneIn(4)
        ? dice.pick(List.of(Integer.MIN_VALUE, Integer.MAX_VALUE))
        : dice.sign() * dice.between(1, Integer.MAX_VALUE);
  }

  /**
   * Cards 1 and N fix the pair, so no pair survives a swap of others. Three cards have one pair.
   */
  private static Values withNoPair(Values deck, Dice dice) {
    int low = deck.length() == Deck.MIN_SIZE ? 1 : dice.between(2, deck.length() - 2);
    return deck.withList(
        () -> deck.list().stream().map(c -> c == low ? c + 1 : c == low + 1 ? low : c));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
