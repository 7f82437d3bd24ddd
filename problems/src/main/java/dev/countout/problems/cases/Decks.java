package dev.countout.problems.cases;

import dev.countout.core.Deck;
import dev.countout.core.DeckTrace;
import dev.countout.core.ShufflePair;
import dev.countout.core.Shuffles;
import dev.countout.fast.FastSolvers;
import dev.countout.problems.form.Field;
import dev.countout.problems.form.Ints;
import dev.countout.problems.form.Values;
import java.util.Optional;

/** Creates and reads cases whose list is a deck of cards that has been shuffled twice. */
public final class Decks {
  private Decks() {}

  /**
   * Returns the case with its list set to the deck after two shuffles. A K that is too large for
   * the deck is replaced by the largest legal K.
   */
  static Values of(Values values, int firstK, int secondK) {
    ListGenerator.checkLength(values);
    int size = values.listLength();
    int largest = Deck.largestK(size);
    // DeckTrace computes each card on demand, so the deck is not stored. It also shares no code
    // with the solvers that are being tested.
    DeckTrace trace =
        DeckTrace.of(Shuffles.of(size, Math.min(firstK, largest), Math.min(secondK, largest)));
    int lifts = trace.lifts().size();
    return values.withNumbers(cards(values), Ints.of(index -> trace.cardAfter(lifts, index + 1)));
  }

  static Values twice(Values values, int k) {
    return of(values, k, k);
  }

  static int anyK(Values values, SeededRandom random) {
    return random.between(1, Deck.largestK(values.listLength()));
  }

  public static Deck deck(Values values) {
    return Deck.of(values.stream(cards(values)).toArray());
  }

  /** Returns the Ks of the two shuffles that produce the case's deck, if such a pair exists. */
  static Optional<ShufflePair> pair(Values values) {
    return FastSolvers.create().shuffles().unshuffle(deck(values));
  }

  public static Field cards(Values values) {
    return values.form().cardColumn().orElseThrow();
  }
}
