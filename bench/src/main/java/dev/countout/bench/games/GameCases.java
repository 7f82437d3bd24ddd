package dev.countout.bench.games;

import dev.countout.core.Deck;
import dev.countout.problems.Game;
import dev.countout.problems.cases.CaseGenerator;
import dev.countout.problems.cases.Decks;
import dev.countout.problems.cases.ListGenerator;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shape;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Ints;
import dev.countout.problems.form.Values;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.text.Choices;
import java.util.ArrayList;
import java.util.List;

/** Chooses games, and generates the cases on which the solvers are cross-checked and timed. */
public final class GameCases {
  private GameCases() {}

  /** The help text for the GAME operand. */
  public static final String HELP =
      "GAME is josephus, balloons or unshuffle. The default is all three.";

  /** Returns the game that the only operand names, or all games if there is no operand. */
  public static List<Game> chosenBy(List<String> operands) {
    if (operands.size() > 1) {
      throw BadInput.unexpected("argument 2", operands.get(1), "nothing more after the game");
    }
    return operands.isEmpty()
        ? List.of(Game.values())
        : List.of(Choices.named("GAME", operands.get(0), List.of(Game.values())));
  }

  /**
   * Returns the shapes of a game's problem, followed by one extra shape whose cases are outside the
   * problem's limits.
   */
  public static List<Shape> shapes(Game game) {
    List<Shape> shapes = new ArrayList<>(new CaseGenerator(game.problem().form()).shapes());
    Shape randomShape = shapes.get(0);
    shapes.add(
        switch (game) {
          case JOSEPHUS ->
              new Shape(
                  "k-above-n", (n, random) -> withHugeStep(randomShape.make(n, random), random));
          case BALLOONS ->
              new Shape(
                  "huge",
                  (n, random) -> balloonCase(n, ListGenerator.drawn(random, GameCases::hugeNote)));
          case UNSHUFFLE ->
              new Shape("no-pair", (n, random) -> withNoPair(randomShape.make(n, random), random));
        });
    return shapes;
  }

  /** Returns K, from a case of {@link Game#JOSEPHUS}. */
  public static long step(Values values) {
    return values.get(values.form().fields().get(1));
  }

  /** Returns the notes, from a case of {@link Game#BALLOONS}. */
  public static int[] notes(Values values) {
    return values.stream(values.form().columns().get(0)).toArray();
  }

  /** Returns the case of {@link Game#BALLOONS} with these notes. */
  public static Values balloonCase(long size, Ints notes) {
    Form form = Game.BALLOONS.problem().form();
    return Values.ofSize(form, size).withNumbers(form.columns().get(0), notes);
  }

  private static Values withHugeStep(Values game, SeededRandom random) {
    long step = game.size() + random.anyBitLengthUpTo(Long.MAX_VALUE - game.size());
    return game.with(game.form().fields().get(1), step);
  }

  private static int hugeNote(SeededRandom random) {
    return random.oneIn(4)
        ? random.pick(List.of(Integer.MIN_VALUE, Integer.MAX_VALUE))
        : random.sign() * random.between(1, Integer.MAX_VALUE);
  }

  /**
   * Returns the case with two cards swapped, so that no pair of shuffles produces its deck. The
   * positions of cards 1 and N determine the pair, so it is enough to swap any two other cards. A
   * deck of three cards has only one possible pair, so any swap works there.
   */
  private static Values withNoPair(Values deck, SeededRandom random) {
    int low = deck.listLength() == Deck.MIN_SIZE ? 1 : random.between(2, deck.listLength() - 2);
    int[] cards =
        deck.stream(Decks.cards(deck))
            .map(card -> card == low ? card + 1 : card == low + 1 ? low : card)
            .toArray();
    return deck.withNumbers(Decks.cards(deck), Ints.of(index -> cards[index]));
  }
}
