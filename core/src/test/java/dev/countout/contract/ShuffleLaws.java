package dev.countout.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Deck;
import dev.countout.core.DeckTrace;
import dev.countout.core.Permutation;
import dev.countout.core.ShufflePair;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Shuffles;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** The tests of {@link SolversContract} for card shuffles. */
public interface ShuffleLaws extends Subject {
  private Permutation cards(Shuffles shuffles) {
    return solvers().shuffles().shuffle(shuffles).cards();
  }

  @Test
  default void shufflesAndUnshufflesTheSample() { // BOJ 21315
    assertThat(cards(Shuffles.of(5, 2))).isEqualTo(Permutation.of(5, 4, 2, 3, 1));
    assertThat(solvers().shuffles().unshuffle(Deck.of(1, 3, 5, 4, 2)))
        .contains(new ShufflePair(2, 1));
  }

  @Test
  default void theKsMayBeEqualOrNotExist() {
    ShuffleSolver solver = solvers().shuffles();
    assertThat(solver.unshuffle(Deck.of(1, 2, 3))).contains(new ShufflePair(1, 1));
    assertThat(solver.unshuffle(Deck.of(2, 1, 4, 3))).contains(new ShufflePair(1, 1));
    assertThat(solver.unshuffle(Deck.of(1, 2, 3, 4, 5))).isEmpty();
  }

  @Property(seed = "8", tries = 200)
  default void unshufflingUndoesTwoShuffles(@ForAll("sequences") Shuffles shuffles) {
    int first = shuffles.ks().get(0);
    int second = shuffles.ks().get(shuffles.ks().size() - 1);
    Deck deck = Deck.of(cards(Shuffles.of(shuffles.size(), first, second)));
    assertThat(solvers().shuffles().unshuffle(deck)).contains(new ShufflePair(first, second));
    assertThat(solvers().shuffles().workToUnshuffle(deck)).isGreaterThanOrEqualTo(deck.size());
  }

  /**
   * The solver's shuffled deck equals the deck that {@link DeckTrace} gives after the last lift.
   */
  @Property(seed = "9", tries = 200)
  default void theDeckIsThatOfTheTrace(@ForAll("sequences") Shuffles shuffles) {
    DeckTrace trace = DeckTrace.of(shuffles);
    int lifts = trace.lifts().size();
    assertThat(cards(shuffles).stream().toArray())
        .isEqualTo(
            IntStream.rangeClosed(1, trace.size()).map(p -> trace.cardAfter(lifts, p)).toArray());
    assertThat(solvers().shuffles().workToShuffle(shuffles)).isGreaterThanOrEqualTo(trace.size());
  }

  @Property(seed = "10", tries = 200, maxDiscardRatio = 20)
  default void shufflingPeriodTimesRestoresTheDeck(@ForAll("sequences") Shuffles shuffles) {
    long period = cards(shuffles.withTimes(1)).period().longValueExact();
    Assume.that(period <= 2000);
    assertThat(cards(shuffles.withTimes(period))).isEqualTo(cards(shuffles.withTimes(0)));
  }

  @Provide
  default Arbitrary<Shuffles> sequences() {
    return Arbitraries.integers()
        .between(Deck.MIN_SIZE, 140)
        .flatMap(
            size ->
                Arbitraries.integers()
                    .between(1, Deck.largestK(size))
                    .array(int[].class)
                    .ofMinSize(1)
                    .ofMaxSize(6)
                    .map(ks -> Shuffles.of(size, ks)))
        .flatMap(once -> Arbitraries.longs().between(0, 5).map(once::withTimes));
  }
}
