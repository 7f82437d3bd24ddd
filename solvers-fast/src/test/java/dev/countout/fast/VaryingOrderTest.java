package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.contract.Allocation;
import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Steps;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class VaryingOrderTest {
  private static Order order(Josephus game) {
    return Comparisons.FAST.josephus().order(game);
  }

  @Test
  void cubesStayExactWhenTheyOverflowALong() {
    int size = 3_000_000;
    long offset = 0;
    for (int live = 2; live <= size; live++) {
      offset =
          BigInteger.valueOf(size - live + 1L)
              .pow(3)
              .add(BigInteger.valueOf(offset))
              .mod(BigInteger.valueOf(live))
              .longValue();
    }
    Order order = order(Josephus.of(size, Steps.cubes()));
    assertThat(order.survivor()).isEqualTo(offset + 1).isEqualTo(order.toPermutation().get(size));
    assertThat(order.turnOf(offset + 1)).isEqualTo(size);
  }

  @Test
  void aShortTailAllocatesNoTreeButALongTailDoes() {
    Order order = order(Josephus.ofSteps(1 << 20, 1_234_567, -7));
    assertThat(Allocation.of(() -> order.turnOf(order.tail(100).get(0)))).isLessThan(20_000);
    assertThat(Allocation.of(() -> order.tail(400))).isGreaterThan(1 << 17);
    assertThat(order.tail(400).subList(300, 400)).isEqualTo(order.tail(100));
  }

  @Test
  void tryTurnOfStopsAtItsWorkLimitInAHugeCircle() {
    for (BigInteger size : List.of(BigInteger.TEN.pow(18), BigInteger.TEN.pow(30))) {
      Order order = order(Josephus.of(size, 1_000_000_000).withOpening(Opening.firstOut(size)));
      assertThat(order.tryTurnOf(BigInteger.valueOf(3_000_000_000L), 1e4))
          .contains(BigInteger.valueOf(4));
      assertThat(order.tryTurnOf(BigInteger.valueOf(123_456_789), 1e4)).isEmpty();
    }
  }

  @Test
  void followingOneSeatCostsOneUnitPerTurnAndLessThanPlaying() {
    Order order = order(Josephus.ofSteps(1 << 20, 1_234_567, -7));
    BigInteger last = order.size();
    double playing = order.workBetween(BigInteger.ONE, last);
    assertThat(order.workOfTurn()).isEqualTo(1 << 20).isLessThan(playing / 3);
    assertThat(order.workBetween(last.subtract(BigInteger.valueOf(100)), last))
        .isStrictlyBetween(2.0 * (1 << 20), playing);
  }

  @Test
  void theSurvivorRecurrenceIsUsedOnlyWhenItCannotOverflow() {
    JosephusSolver solver = Comparisons.FAST.josephus();
    for (long size : new long[] {(1L << 61) - 1, 1L << 61, Long.MAX_VALUE}) {
      Josephus game = Josephus.of(size, 3);
      Supplier<BigInteger> survivors = solver.survivors(game);
      assertThat(survivors.get()).isEqualTo(order(game).survivor());
      assertThat(survivors.get())
          .isEqualTo(order(game.withSize(game.size().add(BigInteger.ONE))).survivor());
      assertThat(solver.workOfNextSurvivor(game) < order(game).workOfTurn())
          .isEqualTo(size < 1L << 61);
    }
  }
}
