package dev.countout.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.core.Order;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Assertions that every {@link Order} must pass. */
public final class Orders {
  private Orders() {}

  /** Returns the seats in order of leaving, after checking that each seat appears exactly once. */
  public static int[] seats(Order order) {
    int[] seats = order.toPermutation().stream().toArray();
    assertThat(seats.length).isEqualTo(order.size().intValueExact());
    return seats;
  }

  /**
   * Checks that the queries of an order, such as {@code seatAt}, {@code head} and {@code forEach},
   * agree with its whole permutation. The arguments of the queries are derived from {@code turn}.
   */
  public static void assertViewsAgree(Order order, int turn) {
    List<BigInteger> all = order.toPermutation().stream().mapToObj(BigInteger::valueOf).toList();
    int size = all.size();
    long seat = all.get(turn - 1).longValue();
    assertThat(order.seatAt(turn)).isEqualTo(seat);
    assertThat(order.turnOf(seat)).isEqualTo(turn);
    assertThat(order.survivor()).isEqualTo(all.get(size - 1));
    assertThat(order.head(turn)).isEqualTo(all.subList(0, turn));
    assertThat(order.tail(turn)).isEqualTo(all.subList(size - turn, size));
    assertThat(order.head(size + 1)).isEqualTo(all).isEqualTo(order.tail(size + 1));
    assertThat(order.workOfTurn()).isPositive().isFinite();

    List<BigInteger> streamed = new ArrayList<>();
    order.forEach(leaving -> streamed.add(BigInteger.valueOf(leaving)) && streamed.size() < turn);
    assertThat(streamed).isEqualTo(all.subList(0, turn));
    List<BigInteger> between = new ArrayList<>();
    order.forEachBetween(
        BigInteger.ONE, order.size(), s -> between.add(s) && between.size() < turn);
    assertThat(between).isEqualTo(all.subList(0, turn));
  }

  /** Checks that turns and seats of 0 and N + 1 cause an {@link IllegalArgumentException}. */
  static void assertRefusesWhatIsOutside(Order order) {
    long past = order.size().longValue() + 1;
    for (long outside : new long[] {0, past}) {
      BigInteger big = BigInteger.valueOf(outside);
      assertThatIllegalArgumentException().isThrownBy(() -> order.seatAt(outside));
      assertThatIllegalArgumentException().isThrownBy(() -> order.turnOf(outside));
      assertThatIllegalArgumentException().isThrownBy(() -> order.workBetween(big, big));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> order.forEachBetween(BigInteger.ONE, big, seat -> true));
    }
  }

  /**
   * Checks that an exception thrown by a callback reaches the caller and leaves no extra thread
   * running, and that several threads can then use the order at the same time.
   */
  static void assertShareable(Order order) {
    int[] expected = seats(order);
    int threads = Thread.activeCount();
    RuntimeException failure = new IllegalStateException("from the consumer");
    assertThatThrownBy(
            () ->
                order.forEach(
                    seat -> {
                      throw failure;
                    }))
        .isSameAs(failure);
    assertThat(Thread.activeCount()).isLessThanOrEqualTo(threads);
    assertThat(IntStream.range(0, 16).parallel().mapToObj(i -> seats(order)).toList())
        .allSatisfy(seats -> assertThat(seats).isEqualTo(expected));
  }
}
