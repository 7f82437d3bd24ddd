package dev.countout.fast;

import static dev.countout.fast.Comparisons.FAST;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.countout.contract.Allocation;
import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Order;
import dev.countout.core.Rescue;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the costs that are the same on every run: the bytes allocated, and the estimates of work.
 * Each estimate is compared with an amount of work that the test counts independently. A <i>point
 * query</i> asks for one turn or one seat.
 */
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
  void aWholeOrderAllocatesUnderTwoBitsPerSeat(long k) {
    assertThat(bytesToPlay(order(BigInteger.valueOf(SEATS), k))).isLessThan(SEATS / 4);
    assertThat(bytesToPlay(FAST.josephus().order(Josephus.ofSteps(SEATS, k, -3))))
        .isLessThan(SEATS / 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, SEATS})
  void balloonsAllocateAboutOneIntPerBalloon(int longest) {
    Balloons balloons = Balloons.of(new Random(1).ints(SEATS, 1, longest).toArray());
    Order order = FAST.balloons().order(balloons);
    assertThat(bytesToPlay(order)).isLessThan((long) (4.25 * SEATS));
  }

  /** The expected number of bytes includes the Fenwick trees that are discarded at each packing. */
  @ParameterizedTest
  @CsvSource({"4194303, 131072, 4.2", "4194304, 131071, 4.2", "4194304, 131072, 9.5"})
  void onlyLargeCirclesWithLargeNotesAllocateASecondArray(int size, int note, double bytesEach) {
    Balloons balloons = Balloons.of(IntStream.generate(() -> note).limit(size).toArray());
    Order order = FAST.balloons().order(balloons);
    assertThat((double) bytesToPlay(order) / size).isCloseTo(bytesEach, withinPercentage(3));
  }

  @Test
  void aShortTailAllocatesNoBitmapButTheWholeOrderDoes() {
    Order order = order(BigInteger.valueOf(SEATS), 100);
    assertThat(Allocation.of(() -> order.tail(3))).isLessThan(SEATS / 64);
    assertThat(Allocation.of(() -> order.forEachBetween(ONE, order.size(), seat -> false)))
        .isGreaterThan(SEATS / 8);
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "3, 1", "3, 1000"})
  void pointQueriesAllocateNothingAtTheLimitsOfTheirArguments(long k, long turn) {
    JosephusSolver solver = FAST.josephus();
    Runnable queries =
        () -> {
          for (int i = 0; i < 1000; i++) {
            solver.turnOf(1000, k, solver.seatAt(1000, k, turn));
          }
        };
    assertThat(Allocation.of(queries)).isLessThan(1000);
  }

  /**
   * Even a game that stops after one turn must set up the bitmap. The bitmap is most of what a game
   * allocates, so the test estimates the number of words from the bytes allocated.
   */
  @Test
  void playingCostsAboutAUnitForEachWordSetUpAndFourForEachTurn() {
    Order order = FAST.josephus().order(Josephus.ofSteps(SEATS, 100, -3));
    double words = (double) bytesToPlay(order) / Long.BYTES;
    double whole = order.workBetween(ONE, order.size());
    double half = order.workBetween(ONE, order.size().shiftRight(1));
    assertThat((2 * half - whole) / words).isBetween(0.5, 1.0);
    assertThat((whole - half) / (SEATS / 2.0)).isBetween(3.5, 4.5);
    assertThat(order(order.size(), 100).workBetween(ONE, order.size())).isEqualTo(whole);
  }

  @Test
  void poppingCostsAboutAUnitForEachNoteCopiedAndEightForEachPop() {
    Order order = FAST.balloons().order(Balloons.of(new Random(1).ints(SEATS, 1, 3).toArray()));
    double ints = (double) bytesToPlay(order) / Integer.BYTES;
    assertThat(order.workBetween(ONE, ONE) / ints).isBetween(0.9, 1.1);
    assertThat(workForEachTurnPlayed(order)).isBetween(7.0, 9.0);
  }

  /**
   * Returns the estimated work per turn: the estimate for the whole game, minus the estimate for
   * its first turn, divided by the number of turns played.
   */
  private static double workForEachTurnPlayed(Order order) {
    int[] turns = {0};
    order.forEach(seat -> ++turns[0] > 0);
    return (order.workOfTurn() - order.workBetween(ONE, ONE)) / turns[0];
  }

  /**
   * The test cases cover K above N, K between N and the number of seats left, and K below both. A
   * <i>wrap</i> is a turn at which the followed seat's offset wraps around the circle.
   */
  @ParameterizedTest
  @CsvSource({
    "1000, 5000, 101",
    "1000, 5000, 1000",
    "1000, 100, 1000",
    "100000, 30000, 90000",
    "1000, 100, 501",
    "1000000, 1000, 500000",
    "1000000, 30, 1000000"
  })
  void aPointQueryCostsAboutOneAndAHalfUnitsForEachWrap(long n, long k, long turn) {
    double toBegin = FAST.josephus().workAt(n, k, 1);
    assertThat(toBegin)
        .as("turn 1, which never wraps")
        .isBetween(5.0, 20.0)
        .isEqualTo(FAST.josephus().workAt(1, 1, 1));
    assertThat((FAST.josephus().workAt(n, k, turn) - toBegin) / wraps(n, k, turn))
        .isBetween(1.4, 1.6);
  }

  /**
   * In the last K turns, the offset wraps at every turn. Those turns are computed with longs, so
   * they cost the same in a huge circle as in a small one.
   */
  @Test
  void aWrapOnLongsCostsNoMoreInAHugeCircle() {
    BigInteger n = ONE.shiftLeft(70);
    int k = 1000;
    Order order = order(n, k);
    BigInteger turnWithKLive = n.subtract(BigInteger.valueOf(k - 1));
    double lastTurns = order.workOfTurn() - order.workBetween(turnWithKLive, turnWithKLive);
    assertThat(lastTurns / wraps(k, k, k)).isBetween(1.4, 1.6);
  }

  /** The last two columns are the lower and upper bounds on the units of work per lap. */
  @ParameterizedTest
  @CsvSource({
    "200, 1024, 100, 30, 35",
    "3200, 1024, 33, 200, 240",
    "3200, 32, 100, 200, 240",
    "3200, 9223372036854775807, 0, 200, 240"
  })
  void lapsOnBigIntegersCostMoreWhenNHasMoreBits(
      int bits, long k, int percentPlayed, double minWorkPerLap, double maxWorkPerLap) {
    BigInteger n = ONE.shiftLeft(bits - 1);
    BigInteger turn = n.multiply(BigInteger.valueOf(percentPlayed)).divide(TEN.pow(2)).max(TEN);
    assertThat(order(n, k).workBetween(turn, turn) / laps(n, k, turn))
        .isBetween(minWorkPerLap, maxWorkPerLap);
  }

  @Test
  void aRangeOfTurnsInAnUnplayableGameCostsOneQueryPerTurn() {
    Order order = order(TEN.pow(12), Long.MAX_VALUE);
    double oneByOne = 0;
    for (int turn = 11; turn <= 31; turn++) {
      oneByOne += order.workBetween(BigInteger.valueOf(turn), BigInteger.valueOf(turn));
    }
    assertThat(order.workBetween(BigInteger.valueOf(11), BigInteger.valueOf(31)))
        .isEqualTo(oneByOne);
  }

  @ParameterizedTest
  @CsvSource({"41, 3", "64, 4"})
  void aSearchForKUpTo64SeatsCostsAFewUnitsPerTurn(int n, int saved) {
    Rescue rescue = Rescue.of(n, new Random(n).longs(1, n).distinct().limit(saved).toArray());
    List<Double> reportedWork = reportedWork(rescue);
    int turns = 0;
    for (int k = 1; k <= reportedWork.size(); k++) {
      Order order = order(rescue.size(), k);
      turns +=
          rescue.seats().stream()
              .map(order::turnOf)
              .min(BigInteger::compareTo)
              .orElseThrow()
              .intValue();
    }
    assertThat(reportedWork.stream().reduce(0.0, Double::sum) / turns).isBetween(1.5, 3.0);
  }

  @Test
  void aSearchForKAbove64SeatsCostsOnePointQueryPerK() {
    List<Double> reportedWork = reportedWork(Rescue.of(65, 7, 30));
    assertThat(reportedWork).hasSizeGreaterThan(65);
    for (int k = 1; k <= reportedWork.size(); k++) {
      assertThat(reportedWork.get(k - 1)).isEqualTo(FAST.josephus().workAt(65, k, 64));
    }
  }

  /**
   * Runs a search for K, and returns the amounts of work that it reports to its callback: one
   * amount for each K tried.
   */
  private static List<Double> reportedWork(Rescue rescue) {
    List<Double> reportedWork = new ArrayList<>();
    assertThat(FAST.josephus().findStepToSave(rescue, reportedWork::add))
        .isEqualTo(new StepResult.Found(reportedWork.size()));
    return reportedWork;
  }

  /**
   * Follows the seat that is removed at {@code turn} backwards, one turn at a time. Returns the
   * number of turns at which its offset wraps around the circle.
   */
  private static int wraps(long n, long k, long turn) {
    int wraps = 0;
    long offset = (k - 1) % (n - turn + 1);
    for (long live = n - turn + 2; live <= n; live++) {
      wraps += offset + k >= live ? 1 : 0;
      offset = (offset + k) % live;
    }
    assertThat(FAST.josephus().seatAt(n, k, turn)).isEqualTo(offset + 1);
    return wraps;
  }

  /**
   * Simulates the game one lap at a time, up to {@code turn}. Returns the number of laps that begin
   * with more than K live seats.
   */
  private static int laps(BigInteger n, long k, BigInteger turn) {
    BigInteger step = BigInteger.valueOf(k);
    BigInteger liveAtEnd = n.subtract(turn).max(step);
    BigInteger carried = BigInteger.ZERO;
    int laps = 0;
    for (BigInteger live = n; live.compareTo(liveAtEnd) > 0; laps++) {
      BigInteger[] removedAndRest = live.add(carried).divideAndRemainder(step);
      live = live.subtract(removedAndRest[0]);
      carried = removedAndRest[1];
    }
    return laps;
  }
}
