package dev.countout.contract;

import static dev.countout.contract.Orders.seats;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import java.util.Arrays;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

/** The tests of {@link SolversContract} for Josephus games. */
public interface JosephusLaws extends Subject {
  private Order order(Josephus game) {
    return solvers().josephus().order(game);
  }

  @Test
  default void givesThePublishedOrders() {
    assertThat(seats(order(Josephus.of(7, 3)))).containsExactly(3, 6, 2, 7, 5, 1, 4); // BOJ 1158
    assertThat(seats(order(Josephus.of(13, 2)))) // OEIS A321298
        .containsExactly(2, 4, 6, 8, 10, 12, 1, 5, 9, 13, 7, 3, 11);
    assertThat(seats(order(Josephus.of(7, 2).withOpening(Opening.firstOut(1))))) // BOJ 2161
        .containsExactly(1, 3, 5, 7, 4, 2, 6);
    assertThat(seats(order(Josephus.of(7, 3).reversingEvery(4)))) // BOJ 20301
        .containsExactly(3, 6, 2, 7, 1, 5, 4);
    assertThat(seats(order(Josephus.ofSteps(7, 11, 5, 12, 5, 2)))) // Codeforces 792B
        .startsWith(4, 2, 5, 6, 1);
  }

  @Test
  default void givesThePublishedSeatsAndTurns() {
    assertThat(order(Josephus.of(1337, 2)).seatAt(1313)).isEqualTo(1107); // CSES 2164
    assertThat(order(Josephus.of(19_999, 7)).turnOf(5)).isEqualTo(18_019); // BOJ 1242
    assertThat(order(Josephus.of(100, 9999).withOpening(Opening.firstOut(98))).survivor())
        .isEqualTo(93); // UVa 1394
  }

  @Test
  default void countsTheOpeningSeatFirstInEitherDirection() {
    assertThat(seats(order(Josephus.of(7, 3).withOpening(Opening.startAt(4)))))
        .containsExactly(6, 2, 5, 3, 1, 4, 7);
    assertThat(seats(order(Josephus.ofSteps(7, -1).withOpening(Opening.startAt(3)))))
        .containsExactly(3, 2, 1, 7, 6, 5, 4);
    assertThat(seats(order(Josephus.ofSteps(4, -1, 1)))).containsExactly(1, 2, 4, 3);
  }

  @Test
  default void firstOutUsesNoStepButCountsTowardsAReversal() {
    Opening first = Opening.firstOut(1);
    assertThat(seats(order(Josephus.ofSteps(7, 2, -3).withOpening(first))))
        .containsExactly(1, 3, 6, 2, 4, 7, 5);
    assertThat(seats(order(Josephus.of(7, 3).withOpening(first).reversingEvery(2))))
        .containsExactly(1, 4, 7, 3, 2, 5, 6);
  }

  @Property(seed = "1", tries = 400)
  default void everyViewOfAGameAgreesWithItsOrder(
      @ForAll("games") Josephus game, @ForAll @IntRange(max = 999) int pick) {
    Orders.assertViewsAgree(order(game), 1 + pick % game.size().intValue());
  }

  @Provide
  default Arbitrary<Josephus> games() {
    return Games.josephus(150);
  }

  /** The solver's {@code seatAt}, {@code turnOf} and {@code workAt} agree with the game's order. */
  @Property(seed = "2", tries = 200)
  default void theShortCutsAgreeWithTheOrder(
      @ForAll @IntRange(min = 1, max = 99) int n, @ForAll @LongRange(min = 1) long k) {
    JosephusSolver solver = solvers().josephus();
    int[] seats = seats(order(Josephus.of(n, k)));
    for (int turn : new int[] {1, (n + 1) / 2, n}) {
      assertThat(solver.seatAt(n, k, turn)).isEqualTo(seats[turn - 1]);
      assertThat(solver.turnOf(n, k, seats[turn - 1])).isEqualTo(turn);
    }
    assertThat(solver.workAt(n, k, n)).isEqualTo(order(Josephus.of(n, k)).workOfTurn());
  }

  @Property(seed = "3", tries = 200)
  default void aNegativeStepMirrorsTheGame(
      @ForAll @IntRange(min = 1, max = 99) int n, @ForAll @LongRange(min = 1) long k) {
    Josephus mirrored = Josephus.ofSteps(n, -k).withOpening(Opening.startAt(n));
    assertThat(Arrays.stream(seats(order(mirrored))).map(seat -> n + 1 - seat).toArray())
        .isEqualTo(seats(order(Josephus.of(n, k))));
  }

  @Test
  default void refusesTurnsAndSeatsOutsideTheGame() {
    Orders.assertRefusesWhatIsOutside(order(Josephus.of(7, 3)));
    Orders.assertRefusesWhatIsOutside(order(Josephus.ofSteps(7, 3, 2)));
    JosephusSolver solver = solvers().josephus();
    for (long[] bad : new long[][] {{7, 0, 1}, {7, 3, 0}, {7, 3, 8}, {0, 3, 1}}) {
      assertThatIllegalArgumentException().isThrownBy(() -> solver.seatAt(bad[0], bad[1], bad[2]));
      assertThatIllegalArgumentException().isThrownBy(() -> solver.turnOf(bad[0], bad[1], bad[2]));
      assertThatIllegalArgumentException().isThrownBy(() -> solver.workAt(bad[0], bad[1], bad[2]));
    }
    Order tooLarge = order(Josephus.of(Order.MAX_PLAYED + 1L, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> tooLarge.forEach(seat -> false));
  }

  @Test
  default void aGameCanBeSharedBetweenThreads() {
    Orders.assertShareable(order(Josephus.of(5000, 70)));
  }
}
