package dev.countout.fast;

import static dev.countout.fast.Comparisons.FAST;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests queries for one turn or one seat, in circles that are too large to play. The sizes lie on
 * both sides of the switch from {@code long} to {@code BigInteger}.
 */
class HugeCirclesTest {
  private static final BigInteger LONG_MAX = BigInteger.valueOf(Long.MAX_VALUE);

  static Stream<BigInteger> sizes() {
    Stream<BigInteger> near = IntStream.rangeClosed(-2, 4).mapToObj(d -> LONG_MAX.add(big(d)));
    return Stream.concat(
        near,
        Stream.of(
            big(3_000_000_000L), LONG_MAX.shiftLeft(1), TEN.pow(40), TEN.pow(1000).subtract(ONE)));
  }

  private static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }

  private static Order order(BigInteger n, long k) {
    return FAST.josephus().order(Josephus.of(n, k));
  }

  @Test
  void matchesPublishedResults() {
    BigInteger n = new BigInteger("9876543210987654321"); // Rosetta Code, Josephus problem
    assertThat(order(n, 12_031).survivor()).isEqualTo(big(3_554_846_299_321_782_414L));
    assertThat(order(n, 12_031).tail(3).get(0)).isEqualTo(big(6_892_710_366_467_541_052L));
    assertThat(order(big(226_477_527_238L), 3).survivor())
        .isEqualTo(226_477_527_238L); // OEIS A182459
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void stepsOneAndTwoMatchTheirClosedForms(BigInteger n) {
    assertThat(order(n, 1).survivor()).isEqualTo(n);
    assertThat(order(n, 1).turnOf(n.subtract(TWO))).isEqualTo(n.subtract(TWO));
    assertThat(order(n, 2).survivor())
        .isEqualTo(n.clearBit(n.bitLength() - 1).shiftLeft(1).add(ONE));
  }

  /**
   * After its first turn, a game of N seats becomes a game of N − 1 seats that starts just after
   * the removed seat.
   */
  @ParameterizedTest
  @MethodSource("sizes")
  void eachSizeAgreesWithTheCircleOneSeatSmaller(BigInteger n) {
    for (long k : new long[] {2, 3, 7, LONG_MAX.longValue() / 2, LONG_MAX.longValue()}) {
      List<BigInteger> turns =
          k > 7 ? List.of(TWO, big(3), big(9)) : List.of(TWO, n.shiftRight(1), n);
      for (BigInteger turn : turns) {
        BigInteger below = order(n.subtract(ONE), k).seatAt(turn.subtract(ONE));
        BigInteger seat = order(n, k).seatAt(turn);
        assertThat(seat).isEqualTo(below.add(big(k - 1)).mod(n).add(ONE));
        assertThat(order(n, k).turnOf(seat)).isEqualTo(turn);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void seatAtAndTurnOfAreInversesForEveryOpening(BigInteger n) {
    for (Opening opening : List.of(Opening.startAt(n), Opening.firstOut(n.shiftRight(1)))) {
      for (long step : new long[] {3, -3}) {
        Order order = FAST.josephus().order(Josephus.ofSteps(n, step).withOpening(opening));
        for (BigInteger seat : List.of(ONE, TWO, big(3), opening.seat(), n.subtract(ONE), n)) {
          assertThat(order.seatAt(order.turnOf(seat))).isEqualTo(seat);
        }
      }
    }
  }

  @Test
  void theFirstTurnsAreFoundWithoutBuildingTheCircle() {
    assertThat(order(TEN.pow(30), 5).head(3)).containsExactly(big(5), big(10), big(15));
  }
}
