package dev.countout.fast;

import static dev.countout.fast.Comparisons.FAST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Josephus;
import dev.countout.core.Order;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays the largest game whose whole order Countout gives. This takes minutes, so it runs only with
 * {@code -Dlargest.order=true}.
 */
@EnabledIfSystemProperty(named = "largest.order", matches = "true")
class LargestOrderTest {
  private static final int SEATS = 2_000_000_000;
  private static final int TURNS_BETWEEN_SAMPLES = SEATS / 4;

  @ParameterizedTest
  @ValueSource(longs = {7, 123_456_789})
  void everySeatLeavesOnceAndSampledTurnsAgreeWithSingleQueries(long step) {
    Order order = FAST.josephus().order(Josephus.of(SEATS, step));
    BitSet gone = new BitSet(SEATS + 1);
    List<Integer> samples = new ArrayList<>();
    long[] turns = {0};
    order.forEach(
        seat -> {
          gone.set(seat);
          if (++turns[0] % TURNS_BETWEEN_SAMPLES == 0) {
            samples.add(seat);
          }
          return true;
        });

    assertThat(turns[0]).isEqualTo(SEATS);
    assertThat(gone.nextClearBit(1)).isEqualTo(SEATS + 1);
    for (int i = 0; i < samples.size(); i++) {
      long turn = (i + 1L) * TURNS_BETWEEN_SAMPLES;
      long seat = samples.get(i);
      assertThat(order.seatAt(turn)).isEqualTo(seat);
      assertThat(order.turnOf(seat)).isEqualTo(turn);
    }
  }
}
