package dev.countout.fast;

import static dev.countout.fast.Comparisons.FAST;
import static dev.countout.fast.Comparisons.NAIVE;
import static dev.countout.fast.Comparisons.assertAgree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.ShufflePair;
import dev.countout.core.Shuffles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares the fast solvers with the naive solvers on every small input. */
class ExhaustiveTest {
  @Test
  void everyJosephusUpTo64WithEveryTurnAndSeat() {
    for (int n = 1; n <= 64; n++) {
      for (int k = 1; k <= 2 * n + 1; k++) {
        Permutation expected = NAIVE.josephus().order(Josephus.of(n, k)).toPermutation();
        Order order = FAST.josephus().order(Josephus.of(n, k));
        int[] seats = IntStream.rangeClosed(1, n).map(turn -> (int) order.seatAt(turn)).toArray();
        int[] turns = IntStream.rangeClosed(1, n).map(seat -> (int) order.turnOf(seat)).toArray();
        assertThat(
                List.of(
                    Comparisons.NO_LIST.josephus().order(Josephus.of(n, k)).toPermutation(),
                    order.toPermutation(),
                    Permutation.of(seats),
                    Permutation.of(turns).inverse()))
            .as("N = %d, K = %d", n, k)
            .containsOnly(expected);
      }
    }
  }

  @Test
  void everyCircleOfUpToFiveBalloonsByEveryStrategy() {
    for (int n = 1; n <= 5; n++) {
      for (int code = 0; code < Math.pow(2 * n, n); code++) {
        int[] notes = new int[n];
        for (int i = 0, rest = code; i < n; i++, rest /= 2 * n) {
          int digit = rest % (2 * n);
          notes[i] = digit < n ? digit - n : digit - n + 1;
        }
        assertAgree(Arrays.toString(notes), Balloons.of(notes));
      }
    }
  }

  @Test
  void everyPairOfKsUpTo130CardsAndAround1024() {
    for (int n :
        IntStream.concat(IntStream.rangeClosed(3, 130), IntStream.rangeClosed(1022, 1026))
            .toArray()) {
      for (int first = 1; first <= Deck.largestK(n); first++) {
        for (int second = 1; second <= Deck.largestK(n); second++) {
          Shuffles shuffles = Shuffles.of(n, first, second);
          Deck deck = NAIVE.shuffles().shuffle(shuffles);
          assertThat(FAST.shuffles().shuffle(shuffles).cards()).isEqualTo(deck.cards());
          assertThat(FAST.shuffles().unshuffle(deck))
              .contains(new ShufflePair(first, second))
              .isEqualTo(NAIVE.shuffles().unshuffle(deck));
        }
      }
    }
  }

  @Test
  void everyDeckOfUpToSevenCards() {
    for (int n = 3; n <= 7; n++) {
      Comparisons.forEachPermutation(
          n,
          cards ->
              assertAgree(Arrays.toString(cards), s -> s.shuffles().unshuffle(Deck.of(cards))));
    }
  }

  @Test
  void theStepOfEveryOrderOfUpToEightSeats() {
    for (int n = 1; n <= 8; n++) {
      for (Opening opening : List.of(Opening.STANDARD, Opening.firstOut(n))) {
        Comparisons.forEachPermutation(
            n,
            seats ->
                assertAgree(
                    Arrays.toString(seats),
                    s -> s.josephus().findStep(Permutation.of(seats), opening)));
      }
    }
  }
}
