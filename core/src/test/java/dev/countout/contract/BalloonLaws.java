package dev.countout.contract;

import static dev.countout.contract.Orders.seats;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The tests of {@link SolversContract} for balloon circles. */
public interface BalloonLaws extends Subject {
  private Order popping(Balloons balloons) {
    return solvers().balloons().order(balloons);
  }

  @Test
  default void popsInThePublishedOrders() {
    assertThat(seats(popping(Balloons.of(3, 2, 1, -3, -1))))
        .containsExactly(1, 4, 5, 3, 2); // BOJ 2346
    assertThat(popping(Balloons.of(2, 4, -1, 1).withFirstOut(2)).seatAt(4))
        .isEqualTo(4); // POJ 2886
  }

  @Test
  default void avoidsTheCommonMistakes() {
    assertThat(seats(popping(Balloons.of(1)))).containsExactly(1);
    assertThat(seats(popping(Balloons.of(2, 1)))).containsExactly(1, 2);
    assertThat(seats(popping(Balloons.of(-1, 1, 1)))).containsExactly(1, 3, 2);
    assertThat(seats(popping(Balloons.of(1, -1, 1, -1)))).containsExactly(1, 2, 4, 3);
  }

  /**
   * Balloons pop in the same order as the seats of a Josephus game whose steps are the notes,
   * listed in the order of popping.
   */
  @Property(seed = "6", tries = 300)
  default void balloonsAreTheGameWhoseStepsAreTheNotesAsTheyPop(
      @ForAll("circles") Balloons circle) {
    int[] popped = seats(popping(circle));
    long[] steps = Arrays.stream(popped).mapToLong(circle::note).toArray();
    Josephus game =
        Josephus.ofSteps(circle.size(), steps).withOpening(Opening.firstOut(circle.firstOut()));
    assertThat(popped).isEqualTo(seats(solvers().josephus().order(game)));
  }

  @Property(seed = "7", tries = 200)
  default void everyViewOfBalloonsAgreesWithTheirOrder(
      @ForAll("circles") Balloons circle, @ForAll @IntRange(max = 999) int pick) {
    Orders.assertViewsAgree(popping(circle), 1 + pick % circle.size());
  }

  @Provide
  default Arbitrary<Balloons> circles() {
    return Games.balloons(300);
  }

  @Test
  default void refusesTurnsAndBalloonsOutsideTheCircle() {
    Orders.assertRefusesWhatIsOutside(popping(Balloons.of(3, 2, 1)));
  }

  @Test
  default void balloonsCanBeSharedBetweenThreads() {
    Orders.assertShareable(popping(Balloons.of(IntStream.rangeClosed(1, 3000).toArray())));
  }
}
