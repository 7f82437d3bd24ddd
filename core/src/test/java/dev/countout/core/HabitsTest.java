package dev.countout.core;

import static dev.countout.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.contract.Orders;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a programmer expects of any value: that it prints, compares, streams and refuses null. */
class HabitsTest {
  private static Map<String, Object> values() {
    Josephus game = Josephus.of(7, 3);
    return Map.ofEntries(
        Map.entry("Josephus[7 seats, steps 3, start at 1]", game),
        Map.entry("Josephus[8 seats, steps 3, start at 1]", Josephus.of(8, 3)),
        Map.entry("Josephus[7 seats, steps cubes, start at 1]", Josephus.of(7, Steps.cubes())),
        Map.entry("Josephus[7 seats, steps 3, first out 1]", game.withOpening(Opening.firstOut(1))),
        Map.entry("Josephus[7 seats, steps 3, start at 2]", game.withOpening(Opening.startAt(2))),
        Map.entry(
            "Josephus[7 seats, steps 3, start at 1, reversing every 2]", game.reversingEvery(2)),
        Map.entry("2,-3", Steps.of(2, -3)),
        Map.entry("2,-3,...", Steps.progression(2, -3)),
        Map.entry("squares", Steps.squares()),
        Map.entry("primes", Steps.primes()),
        Map.entry("Balloons[notes [1, -2], first out 1]", Balloons.of(1, -2)),
        Map.entry("Balloons[notes [1, 2], first out 1]", Balloons.of(1, 2)),
        Map.entry("Balloons[notes [1, 2], first out 2]", Balloons.of(1, 2).withFirstOut(2)),
        Map.entry("Deck[3, 1, 2]", Deck.of(3, 1, 2)),
        Map.entry("Deck[3, 2, 1]", Deck.of(3, 2, 1)),
        Map.entry("Shuffles[5 cards, Ks [2], times 1]", Shuffles.of(5, 2)),
        Map.entry("Shuffles[6 cards, Ks [2], times 1]", Shuffles.of(6, 2)),
        Map.entry("Shuffles[5 cards, Ks [1], times 1]", Shuffles.of(5, 1)),
        Map.entry("Shuffles[5 cards, Ks [2], times 3]", Shuffles.of(5, 2).withTimes(3)),
        Map.entry("Rescue[[1, 4] of 5 seats, start at 1, K from 1]", Rescue.of(5, 4, 1)),
        Map.entry("Rescue[[1, 4] of 6 seats, start at 1, K from 1]", Rescue.of(6, 4, 1)),
        Map.entry("Rescue[[4] of 5 seats, start at 1, K from 1]", Rescue.of(5, 4)),
        Map.entry("Rescue[[4] of 5 seats, start at 1, K from 2]", Rescue.of(5, 4).from(2)));
  }

  @Test
  void instancesPrintAndAreEqualOnlyIfTheyPrintAlike() {
    Map<String, Object> again = values();
    values()
        .forEach(
            (text, value) -> {
              assertThat(value).hasToString(text).hasSameHashCodeAs(again.get(text));
              assertThat(again.keySet())
                  .filteredOn(other -> value.equals(again.get(other)))
                  .containsExactly(text);
            });
    assertThat(again.values()).map(Object::hashCode).doesNotHaveDuplicates();
  }

  @Test
  void tracesAndOrdersPrint() {
    assertThat(CircleTrace.of(Balloons.of(-1, 1, 1), new ListSolver(), 2, 2))
        .hasToString("CircleTrace[3 seats, [turn 2 counts -1 to seat 3]]");
    assertThat(DeckTrace.of(Shuffles.of(3, 1)))
        .hasToString("DeckTrace[3 cards, [shuffle 1 lifts 2 of 3, shuffle 1 lifts 1 of 2]]");
    assertThat(new ListSolver().order(Josephus.of(7, 3))).hasToString("Order[7 seats]");
  }

  @Test
  void anOrderStreamsWholeOrInPart() {
    Order order = new ListSolver().order(Josephus.of(5000, 7));
    int[] seats = Orders.seats(order);
    assertThat(order.stream().toArray()).isEqualTo(seats);
    assertThat(order.stream().limit(9000).takeWhile(seat -> true).toArray()).isEqualTo(seats);
    assertThat(order.stream().parallel().toArray()).isEqualTo(seats);
    Spliterator.OfInt rest = order.stream().spliterator();
    List<Integer> taken = new ArrayList<>();
    rest.tryAdvance((int seat) -> taken.add(seat));
    rest.forEachRemaining((int seat) -> taken.add(seat));
    assertThat(rest.tryAdvance((int seat) -> taken.add(seat))).isFalse();
    assertThat(taken).isEqualTo(IntStream.of(seats).boxed().toList());
    assertRefused(
        "to play a game out", () -> new ListSolver().order(Josephus.of(1L << 40, 7)).stream());
  }

  @Test
  void refusesNullAndBadRescues() {
    assertThatThrownBy(() -> Josephus.of(7, 3).withOpening(null))
        .isInstanceOf(NullPointerException.class);
    assertRefused("seat 2 appears twice", () -> Rescue.of(5, 2, 2));
    assertRefused("from 1 to 5, not 6", () -> Rescue.of(5, 6));
    assertRefused("seats to save", () -> Rescue.of(5));
    assertRefused("not 0", () -> Rescue.of(5, 1).from(0));
  }
}
