package dev.countout.bench.cases;

import dev.countout.cli.form.Form;
import dev.countout.cli.form.Ints;
import dev.countout.cli.form.Values;
import dev.countout.cli.problem.Catalogue;
import dev.countout.cli.problem.Problem;
import dev.countout.cli.shell.Choices;
import dev.countout.cli.shell.Failure;
import dev.countout.core.Deck;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The three things that the library solves. Each has a problem in the catalogue. */
public enum Game {
  JOSEPHUS("boj-1158"),
  BALLOONS("boj-2346"),
  UNSHUFFLE("boj-21315");

  /** What the help says about the operand GAME. */
  public static final String HELP =
      "GAME is josephus, balloons or unshuffle. The default is all three.";

  /** Each problem is parsed once, since its cases refer to its fields by identity. */
  private static final Map<String, Problem> PROBLEMS = new ConcurrentHashMap<>();

  private final String problemId;

  Game(String problemId) {
    this.problemId = problemId;
  }

  public static Game named(String name) {
    return Choices.named("GAME", name, List.of(values()));
  }

  /** Returns the game that the only operand names, or all games if there is no operand. */
  public static List<Game> chosenBy(List<String> operands) {
    if (operands.size() > 1) {
      throw Failure.unexpected("argument 2", operands.get(1), "nothing more after the game");
    }
    return operands.isEmpty() ? List.of(values()) : List.of(named(operands.get(0)));
  }

  public Problem problem() {
    return PROBLEMS.computeIfAbsent(problemId, Catalogue::find);
  }

  /** Returns the shapes of this game's problem, and then one shape that is outside its limits. */
  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>(new CaseGenerator(problem().form()).shapes());
    Shape random = shapes.get(0);
    shapes.add(
        switch (this) {
          case JOSEPHUS ->
              new Shape("k-above-n", (n, dice) -> withHugeStep(random.make(n, dice), dice));
          case BALLOONS ->
              new Shape(
                  "huge", (n, dice) -> balloonCase(n, ListGenerator.drawn(dice, Game::hugeNote)));
          case UNSHUFFLE ->
              new Shape("no-pair", (n, dice) -> withNoPair(random.make(n, dice), dice));
        });
    return shapes;
  }

  /** Returns K, from a case of {@link #JOSEPHUS}. */
  public static long step(Values values) {
    return values.get(values.form().fields().get(1));
  }

  /** Returns the notes, from a case of {@link #BALLOONS}. */
  public static int[] notes(Values values) {
    return values.stream(values.form().columns().get(0)).toArray();
  }

  /** Returns the case of {@link #BALLOONS} with these notes. */
  public static Values balloonCase(long size, Ints notes) {
    Form form = BALLOONS.problem().form();
    return Values.ofSize(form, size).withNumbers(form.columns().get(0), notes);
  }

  private static Values withHugeStep(Values game, Dice dice) {
    long step = game.size() + dice.anyLengthUpTo(Long.MAX_VALUE - game.size());
    return game.with(game.form().fields().get(1), step);
  }

  private static int hugeNote(Dice dice) {
    return dice.oneIn(4)
        ? dice.pick(List.of(Integer.MIN_VALUE, Integer.MAX_VALUE))
        : dice.sign() * dice.between(1, Integer.MAX_VALUE);
  }

  /**
   * Swaps two cards, so that no pair of shuffles gives the deck. The places of cards 1 and N decide
   * the pair, so swapping any two others is enough. With three cards only one pair exists at all.
   */
  private static Values withNoPair(Values deck, Dice dice) {
    int low = deck.listLength() == Deck.MIN_SIZE ? 1 : dice.between(2, deck.listLength() - 2);
    int[] cards =
        deck.stream(Decks.cards(deck))
            .map(card -> card == low ? card + 1 : card == low + 1 ? low : card)
            .toArray();
    return deck.withNumbers(Decks.cards(deck), Ints.of(index -> cards[index]));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
