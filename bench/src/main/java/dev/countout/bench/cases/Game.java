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

/** The three games that the library solves. Each game has a matching problem in the catalogue. */
public enum Game {
  JOSEPHUS("boj-1158"),
  BALLOONS("boj-2346"),
  UNSHUFFLE("boj-21315");

  /** The help text for the GAME operand. */
  public static final String HELP =
      "GAME is josephus, balloons or unshuffle. The default is all three.";

  /**
   * The parsed problems, by id. Each problem must be parsed only once, because a case looks up its
   * fields by object identity.
   */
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

  /**
   * Returns the shapes of this game's problem, followed by one extra shape whose cases are outside
   * the problem's limits.
   */
  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>(new CaseGenerator(problem().form()).shapes());
    Shape randomShape = shapes.get(0);
    shapes.add(
        switch (this) {
          case JOSEPHUS ->
              new Shape(
                  "k-above-n", (n, random) -> withHugeStep(randomShape.make(n, random), random));
          case BALLOONS ->
              new Shape(
                  "huge",
                  (n, random) -> balloonCase(n, ListGenerator.drawn(random, Game::hugeNote)));
          case UNSHUFFLE ->
              new Shape("no-pair", (n, random) -> withNoPair(randomShape.make(n, random), random));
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

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
