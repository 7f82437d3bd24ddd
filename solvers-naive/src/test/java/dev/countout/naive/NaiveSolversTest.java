package dev.countout.naive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.countout.contract.SolversContract;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NaiveSolversTest implements SolversContract {
  @Override
  public Solvers solvers() {
    return NaiveSolvers.create();
  }

  @Test
  void rejectsAGameTooLargeToSimulate() {
    Order order = solvers().josephus().order(Josephus.of(1_000_000_000_000L, 2));
    assertThatIllegalArgumentException().isThrownBy(order::survivor);
  }

  /**
   * The estimate assumes that a very large count moves N / 2 seats in every turn. The circle
   * shrinks, so for a whole game the estimate is about twice the real number of moves.
   */
  @ParameterizedTest
  @CsvSource({
    "7, 100, 1.0, 1.01",
    "7, 1000, 1.0, 1.01",
    "123456789, 100, 0.9, 1.2",
    "123456789, 1000, 1.8, 2.2"
  })
  void gameWorkEstimateMatchesTheSeatsMoved(long k, int turns, double minRatio, double maxRatio) {
    MoveCounter counter = new MoveCounter();
    Deque<Integer> circle = counter.deal(1000);
    int last = 0;
    for (int turn = 1; turn <= turns; turn++) {
      last = counter.countOut(circle, k);
    }
    assertThat(solvers().josephus().seatAt(1000, k, turns)).isEqualTo(last);
    assertThat(solvers().josephus().workAt(1000, k, turns) / counter.moves)
        .isBetween(minRatio, maxRatio);
  }

  @ParameterizedTest
  @CsvSource({"10, 0.95, 1.05", "1000000, 1.8, 2.2"})
  void balloonWorkEstimateMatchesTheSeatsMoved(int maxNote, double minRatio, double maxRatio) {
    Balloons balloons =
        Balloons.of(
            new Random(1).ints(-maxNote, maxNote).filter(note -> note != 0).limit(1000).toArray());
    MoveCounter counter = new MoveCounter();
    Deque<Integer> circle = counter.deal(balloons.size());
    int popped = counter.countOut(circle, 1);
    while (!circle.isEmpty()) {
      popped = counter.countOut(circle, balloons.note(popped));
    }
    Order order = solvers().balloons().order(balloons);
    assertThat(order.survivor()).isEqualTo(popped);
    assertThat(order.workOfTurn() / counter.moves).isBetween(minRatio, maxRatio);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10})
  void shuffleWorkEstimateIsWithinTwoPercentOfTheCardsMoved(int times) {
    Shuffles shuffles = Shuffles.of(1000, 9, 4).withTimes(times);
    MoveCounter counter = new MoveCounter();
    assertThat(solvers().shuffles().shuffle(shuffles).cards().stream())
        .containsExactlyElementsOf(counter.shuffle(shuffles));
    assertThat(solvers().shuffles().workToShuffle(shuffles) / counter.moves).isBetween(1.0, 1.02);
  }

  /** At these sizes no pair of shuffles leaves the deck sorted, so the solver tries every pair. */
  @ParameterizedTest
  @ValueSource(ints = {200, 1000, 1025})
  void unshuffleWorkEstimateIsWithinAQuarterOfTheCardsMoved(int size) {
    Deck sorted = Deck.of(IntStream.rangeClosed(1, size).toArray());
    MoveCounter counter = new MoveCounter();
    for (int first = 1; first <= Deck.largestK(size); first++) {
      for (int second = 1; second <= Deck.largestK(size); second++) {
        counter.readAll(counter.shuffle(Shuffles.of(size, first, second)));
      }
    }
    assertThat(solvers().shuffles().unshuffle(sorted)).isEmpty();
    assertThat(solvers().shuffles().workToUnshuffle(sorted) / counter.moves).isBetween(0.75, 1.25);
  }

  /**
   * The work of one turn of the search is the number of seats moved, plus the bit length of the
   * period with which the matching Ks repeat.
   */
  @Test
  void searchReportsEnoughWorkPerTurnAndAtMostAQuarterTooMuchInTotal() {
    int size = 300;
    long k = 123_456_789;
    Permutation order = solvers().josephus().order(Josephus.of(size, k)).toPermutation();
    List<Double> reports = new ArrayList<>();
    solvers().josephus().findStep(order, Opening.STANDARD, reports::add);
    assertThat(reports).hasSize(size);

    MoveCounter counter = new MoveCounter();
    Deque<Integer> circle = counter.deal(size);
    BigInteger period = BigInteger.ONE;
    double counted = 0;
    for (double reported : reports) {
      BigInteger live = BigInteger.valueOf(circle.size());
      long before = counter.moves;
      counter.countOut(circle, k);
      double work = (double) (counter.moves - before) + period.bitLength();
      assertThat(reported).isGreaterThanOrEqualTo(work);
      counted += work;
      period = period.multiply(live).divide(period.gcd(live));
    }
    assertThat(reports.stream().mapToDouble(Double::doubleValue).sum() / counted).isLessThan(1.25);
  }

  /** Simulates the games, and counts every move of a seat or a card. */
  private static final class MoveCounter {
    private long moves;

    Deque<Integer> deal(int size) {
      Deque<Integer> pile = new ArrayDeque<>();
      for (int number = 1; number <= size; number++) {
        pile.addLast(move(number));
      }
      return pile;
    }

    int countOut(Deque<Integer> circle, long count) {
      for (long left = (Math.abs(count) - 1) % circle.size(); left > 0; left--) {
        if (count > 0) {
          circle.addLast(move(circle.removeFirst()));
        } else {
          circle.addFirst(move(circle.removeLast()));
        }
      }
      return move(count > 0 ? circle.removeFirst() : circle.removeLast());
    }

    Deque<Integer> shuffle(Shuffles shuffles) {
      Deque<Integer> deck = deal(shuffles.size());
      for (long round = 0; round < shuffles.times(); round++) {
        shuffles.ks().forEach(k -> lift(deck, 1 << k));
      }
      return deck;
    }

    /** Counts one move per card, which is the cost of reading the resulting deck. */
    void readAll(Deque<Integer> deck) {
      deck.forEach(this::move);
    }

    private void lift(Deque<Integer> pile, int cards) {
      if (cards > 0) {
        Deque<Integer> packet = new ArrayDeque<>();
        carry(pile, packet, cards);
        lift(packet, cards / 2);
        carry(packet, pile, cards);
      }
    }

    /** Moves cards from the bottom of one pile to the top of another. */
    private void carry(Deque<Integer> from, Deque<Integer> to, int cards) {
      for (int i = 0; i < cards; i++) {
        to.addFirst(move(from.removeLast()));
      }
    }

    private int move(int number) {
      moves++;
      return number;
    }
  }
}
