package dev.countout.fast;

import static dev.countout.fast.Twins.FAST;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.countout.contract.Allocation;
import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Order;
import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The costs that are the same on every run: bytes allocated, and estimates of work. */
class CostTest {
  private static final int SEATS = 1 << 20;

  private static Order order(BigInteger n, long k) {
    return FAST.josephus().order(Josephus.of(n, k));
  }

  private static long bytesToPlay(Order order) {
    return Allocation.of(() -> order.forEach(seat -> true));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 7, 1000, 648_055, Long.MAX_VALUE})
  void aWholeOrderTakesUnderTwoBitsASeat(long k) {
    assertThat(bytesToPlay(order(BigInteger.valueOf(SEATS), k))).isLessThan(SEATS / 4);
    assertThat(bytesToPlay(FAST.josephus().order(Josephus.ofSteps(SEATS, k, -3))))
        .isLessThan(SEATS / 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, SEATS})
  void balloonsTakeOneMoreCopyOfTheirNotes(int longest) {
    Balloons balloons = Balloons.of(new Random(1).ints(SEATS, 1, longest).toArray());
    Order order = FAST.balloons().order(balloons);
    assertThat(bytesToPlay(order)).isLessThan((long) (4.25 * SEATS));
    assertThat(order.workOfTurn()).isEqualTo(9.0 * SEATS);
  }

  /** The figure includes the rows that are dropped as the balloons are packed. */
  @ParameterizedTest
  @CsvSource({"4194303, 131072, 4.2", "4194304, 131071, 4.2", "4194304, 131072, 9.5"})
  void onlyManyFarHopsTakeASecondCopy(int size, int note, double bytesEach) {
    Balloons balloons = Balloons.of(IntStream.generate(() -> note).limit(size).toArray());
    Order order = FAST.balloons().order(balloons);
    assertThat((double) bytesToPlay(order) / size).isCloseTo(bytesEach, withinPercentage(3));
  }

  @Test
  void aShortTailIsJumpedToAndALongOneIsPlayed() {
    Order order = order(BigInteger.valueOf(SEATS), 100);
    assertThat(Allocation.of(() -> order.tail(3))).isLessThan(SEATS / 64);
    assertThat(order.workBetween(ONE, order.size())).isEqualTo(SEATS / 64.0 + 4.0 * SEATS);
    assertThat(Allocation.of(() -> order.forEachBetween(ONE, order.size(), seat -> false)))
        .isGreaterThan(SEATS / 8);
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "3, 1", "3, 1000"})
  void pointQueriesMakeNoObjectAtTheirBounds(long k, long turn) {
    JosephusSolver solver = FAST.josephus();
    Runnable queries =
        () -> {
          for (int i = 0; i < 1000; i++) {
            solver.turnOf(1000, k, solver.seatAt(1000, k, turn));
          }
        };
    assertThat(Allocation.of(queries)).isLessThan(1000);
  }

  @Test
  void aPointQueryCostsItsWrapsAndLaps() {
    assertThat(FAST.josephus().workAt(1000, 5000, 101)).isEqualTo(10 + 1.5 * 100);
    assertThat(FAST.josephus().workAt(1000, 100, 1000))
        .isCloseTo(10 + 1.5 * (99 + 100 * Math.log(10)), withinPercentage(0.001));
    assertThat(FAST.josephus().workAt(1000, 100, 501))
        .isCloseTo(10 + 1.5 * 100 * Math.log(2), withinPercentage(0.001));
  }

  @Test
  void lapsOnBigIntegersCostMoreTheLongerTheyAre() {
    BigInteger n = ONE.shiftLeft(3199);
    double laps = 1 + 1024 * 3189 * Math.log(2);
    assertThat(order(n, 1024).workOfTurn())
        .isCloseTo(1.5 * 1023 + (20 + 200) * laps, withinPercentage(0.001));
    assertThat(order(n, Long.MAX_VALUE).workBetween(TEN, TEN)).isEqualTo(20 + 200);
    BigInteger third = n.divide(BigInteger.valueOf(3));
    assertThat(order(n, 1024).workBetween(third, third))
        .isCloseTo((20 + 200) * (1 + 1024 * Math.log(1.5)), withinPercentage(0.001));
  }

  @Test
  void aStretchOfAnUnplayableGameCostsAQueryForEachTurn() {
    Order order = order(TEN.pow(12), Long.MAX_VALUE);
    BigInteger first = BigInteger.valueOf(11);
    BigInteger last = BigInteger.valueOf(31);
    assertThat(order.workBetween(first, last)).isEqualTo(21 * (10 + 1.5 * 20));
  }
}
