package dev.countout.core;

import static dev.countout.core.ArgumentAssertions.assertIllegalArgument;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests {@link Deck}, {@link Shuffles} and {@link DeckTrace}. */
class CardsTest {
  @Test
  void aDeckHasAtLeastThreeCards() {
    assertThat(Deck.of(2, 3, 1).size()).isEqualTo(3);
    assertThat(Deck.of(2, 3, 1).cards()).isEqualTo(Permutation.of(2, 3, 1));
    assertIllegalArgument("not 2", () -> Deck.of(2, 1));
    assertIllegalArgument("not 1000000001", () -> Deck.largestK(Deck.MAX_SIZE + 1));
  }

  @Test
  void twoToTheKStaysBelowN() {
    assertThat(IntStream.of(3, 4, 5, 1024, 1025).map(Deck::largestK))
        .containsExactly(1, 1, 2, 9, 10);
    assertIllegalArgument("with 4 cards, K must be from 1 to 1, not 2", () -> Shuffles.of(4, 1, 2));
    assertIllegalArgument("not 0", () -> Shuffles.of(4, 0));
    assertIllegalArgument("at least one K", () -> Shuffles.of(4));
    assertIllegalArgument("not -1", () -> Shuffles.of(4, 1).withTimes(-1));
  }

  @Test
  void theTraceShowsTheDeckAfterEachLift() {
    DeckTrace trace = DeckTrace.of(Shuffles.of(5, 2, 1));
    assertThat(trace.lifts())
        .map(lift -> lift.shuffle() + "," + lift.k() + ": " + lift.packet() + "/" + lift.pile())
        .containsExactly("1,2: 4/5", "1,2: 2/4", "1,2: 1/2", "2,1: 2/5", "2,1: 1/2");
    assertThat(IntStream.rangeClosed(0, 5).map(done -> asDigits(trace, done)))
        .containsExactly(12345, 23451, 45231, 54231, 31542, 13542);
  }

  private static int asDigits(DeckTrace trace, int done) {
    return IntStream.rangeClosed(1, trace.size())
        .reduce(0, (n, p) -> 10 * n + trace.cardAfter(done, p));
  }

  @Test
  void theTraceLimitsItsLiftsAndChecksItsArguments() {
    Shuffles twoLifts = Shuffles.of(3, 1);
    assertThat(DeckTrace.of(twoLifts.withTimes(0)).lifts()).isEmpty();
    assertThat(DeckTrace.of(twoLifts.withTimes(DeckTrace.MAX_LIFTS / 2)).lifts().size())
        .isEqualTo(DeckTrace.MAX_LIFTS);
    assertIllegalArgument("not 1000001", () -> DeckTrace.of(twoLifts.withTimes(Long.MAX_VALUE)));
    assertIllegalArgument("from 0 to 2, not 3", () -> DeckTrace.of(twoLifts).cardAfter(3, 1));
    assertIllegalArgument("from 1 to 3, not 4", () -> DeckTrace.of(twoLifts).cardAfter(2, 4));
  }
}
