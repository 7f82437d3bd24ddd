package dev.countout.core;

import static dev.countout.core.ArgumentAssertions.assertIllegalArgument;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.contract.Orders;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Tests the standard Java behaviour of the core classes: {@code toString}, {@code equals}, {@code
 * hashCode}, streams, and the rejection of null and invalid arguments.
 */
class ValueBehaviourTest {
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
  void instancesAreEqualExactlyWhenTheirStringsAreEqual() {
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
  void tracesAndOrdersHaveReadableStrings() {
    assertThat(CircleTrace.of(Balloons.of(-1, 1, 1), new ListSolver(), 2, 2))
        .hasToString("CircleTrace[3 seats, [turn 2 counts -1 to seat 3]]");
    assertThat(DeckTrace.of(Shuffles.of(3, 1)))
        .hasToString("DeckTrace[3 cards, [shuffle 1 lifts 2 of 3, shuffle 1 lifts 1 of 2]]");
    assertThat(new ListSolver().order(Josephus.of(7, 3))).hasToString("Order[7 seats]");
  }

  @Test
  void anOrderStreamCanBeConsumedAtOnceOrSeatBySeat() {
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
    assertIllegalArgument(
        "to play a game turn by turn",
        () -> new ListSolver().order(Josephus.of(1L << 40, 7)).stream());
  }

  @Test
  void rejectsNullAndInvalidRescues() {
    assertThatThrownBy(() -> Josephus.of(7, 3).withOpening(null))
        .isInstanceOf(NullPointerException.class);
    assertIllegalArgument("seat 2 appears twice", () -> Rescue.of(5, 2, 2));
    assertIllegalArgument("from 1 to 5, not 6", () -> Rescue.of(5, 6));
    assertIllegalArgument("seats to save", () -> Rescue.of(5));
    assertIllegalArgument("not 0", () -> Rescue.of(5, 1).from(0));
  }
}
