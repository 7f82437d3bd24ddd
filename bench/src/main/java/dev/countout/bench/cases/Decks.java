package dev.countout.bench.cases;

import dev.countout.cli.form.Values;
import dev.countout.cli.output.UnshuffleQuery;
import dev.countout.core.Deck;
import dev.countout.core.DeckTrace;
import dev.countout.core.ShufflePair;
import dev.countout.core.Shuffles;
import dev.countout.fast.FastSolvers;
import java.util.stream.IntStream;

/** Makes decks that two shuffles give. */
final class Decks {
  private Decks() {}

  /** Gives a line the deck after two shuffles, with each K lowered if N needs it. */
  static Values of(Values line, int first, int second) {
    int size = line.length();
    int largest = Deck.largestK(size);
    // A trace finds each card by itself. It holds no deck, and shares no code with a solver.
    DeckTrace trace =
        DeckTrace.of(Shuffles.of(size, Math.min(first, largest), Math.min(second, largest)));
    int lifts = trace.lifts().size();
    return line.withList(() -> IntStream.rangeClosed(1, size).map(p -> trace.cardAfter(lifts, p)));
  }

  static Values twice(Values line, int k) {
    return of(line, k, k);
  }

  static int anyK(Values line, Dice dice) {
    return dice.between(1, Deck.largestK(line.length()));
  }

  static ShufflePair pair(Values legal) {
    return new UnshuffleQuery(legal.deck()).pair(FastSolvers.create());
  }
}
