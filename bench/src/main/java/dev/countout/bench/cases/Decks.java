package dev.countout.bench.cases;

import dev.countout.cli.form.Field;
import dev.countout.cli.form.Ints;
import dev.countout.cli.form.Values;
import dev.countout.core.Deck;
import dev.countout.core.DeckTrace;
import dev.countout.core.ShufflePair;
import dev.countout.core.Shuffles;
import dev.countout.fast.FastSolvers;
import java.util.Optional;

/** Makes and reads the cases whose list is a deck after two shuffles. */
public final class Decks {
  private Decks() {}

  /** Gives a case the deck after two shuffles. A K that is too large for the deck is lowered. */
  static Values of(Values values, int firstK, int secondK) {
    ListGenerator.checkLength(values);
    int size = values.listLength();
    int largest = Deck.largestK(size);
    // A trace computes each card by itself. It stores no deck, and shares no code with a solver.
    DeckTrace trace =
        DeckTrace.of(Shuffles.of(size, Math.min(firstK, largest), Math.min(secondK, largest)));
    int lifts = trace.lifts().size();
    return values.withNumbers(cards(values), Ints.of(index -> trace.cardAfter(lifts, index + 1)));
  }

  static Values twice(Values values, int k) {
    return of(values, k, k);
  }

  static int anyK(Values values, Dice dice) {
    return dice.between(1, Deck.largestK(values.listLength()));
  }

  public static Deck deck(Values values) {
    return Deck.of(values.stream(cards(values)).toArray());
  }

  /** Returns the two Ks behind a case's deck, if there are any. */
  static Optional<ShufflePair> pair(Values values) {
    return FastSolvers.create().shuffles().unshuffle(deck(values));
  }

  static Field cards(Values values) {
    return values.form().cardColumn().orElseThrow();
  }
}
