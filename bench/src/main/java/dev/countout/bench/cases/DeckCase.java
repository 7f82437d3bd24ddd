package dev.countout.bench.cases;

import dev.countout.cli.shell.Sink;
import dev.countout.core.Deck;
import dev.countout.core.DeckTrace;
import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A deck after two shuffles, in which two cards may then have changed places.
 *
 * @param size N
 * @param first the first K
 * @param second the second K
 * @param swapped a card that changed places with the next higher card, or 0 for none
 */
public record DeckCase(int size, int first, int second, int swapped) implements Case {
  static final List<Shape> SHAPES =
      List.of(
          Shape.legal("random", (n, dice) -> of(n, anyK(n, dice), anyK(n, dice))),
          Shape.legal("equal", (n, dice) -> equal(n, anyK(n, dice))),
          Shape.legal("smallest", (n, dice) -> equal(n, 1)),
          Shape.legal("largest", (n, dice) -> equal(n, Deck.largestK(n))),
          Shape.beyondTheJudge("no-pair", DeckCase::withNoPair));

  static final List<Case> SAMPLE_AND_TRAPS =
      List.of(
          of(5, 2, 1),
          of(3, 1, 1), // Taking the two Ks to differ.
          of(4, 1, 1)); // Allowing 2^K = N.

  /** Returns the deck after two shuffles, with each K lowered if N needs it. */
  public static DeckCase of(int size, int first, int second) {
    int largest = Deck.largestK(size);
    return new DeckCase(size, Math.min(first, largest), Math.min(second, largest), 0);
  }

  private static DeckCase equal(int size, int k) {
    return of(size, k, k);
  }

  private static int anyK(int size, Dice dice) {
    return dice.between(1, Deck.largestK(size));
  }

  /**
   * Cards 1 and N fix the pair, so no pair survives a swap of others. Three cards have one pair.
   */
  private static DeckCase withNoPair(int size, Dice dice) {
    int swapped = size == Deck.MIN_SIZE ? 1 : dice.between(2, size - 2);
    return new DeckCase(size, anyK(size, dice), anyK(size, dice), swapped);
  }

  static Stream<Case> tiny() {
    return IntStream.rangeClosed(Deck.MIN_SIZE, 9).boxed().flatMap(DeckCase::everyPair);
  }

  private static Stream<Case> everyPair(int size) {
    int ks = Deck.largestK(size);
    return IntStream.range(0, ks * ks).mapToObj(i -> of(size, i / ks + 1, i % ks + 1));
  }

  public Deck deck() {
    return Deck.of(cards().toArray());
  }

  /** Finds each card by itself in a trace, which holds no deck and shares no code with a solver. */
  private IntStream cards() {
    DeckTrace trace = DeckTrace.of(Shuffles.of(size, first, second));
    int lifts = trace.lifts().size();
    return IntStream.rangeClosed(1, size).map(position -> swap(trace.cardAfter(lifts, position)));
  }

  private int swap(int card) {
    return swapped > 0 && (card == swapped || card == swapped + 1) ? 2 * swapped + 1 - card : card;
  }

  @Override
  public void writeInput(Sink out) {
    JudgeText.counted(size, cards(), out);
  }

  @Override
  public void writeAnswer(Solvers solvers, Sink out) {
    out.text(
        solvers
            .shuffles()
            .unshuffle(deck())
            .map(p -> p.first() + " " + p.second() + "\n")
            .orElse(""));
  }

  @Override
  public List<Case> shrunkTo(int smaller) {
    return List.of(of(smaller, first, second));
  }

  @Override
  public Stream<Case> simpler() {
    return Stream.concat(
        IntStream.range(1, first).mapToObj(k -> of(size, k, second)),
        IntStream.range(1, second).mapToObj(k -> of(size, first, k)));
  }
}
