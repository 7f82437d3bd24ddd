package dev.countout.fast;

import static dev.countout.fast.Comparisons.FAST;
import static dev.countout.fast.Comparisons.assertAgree;

import dev.countout.contract.Games;
import dev.countout.core.Balloons;
import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Permutation;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

/** Compares the fast solvers with the naive solvers on random games, with every kind of rule. */
class RandomGamesTest {
  @Property(seed = "11", tries = 500)
  void josephus(@ForAll("games") Josephus game) {
    assertAgree("a game", game);
  }

  @Provide
  Arbitrary<Josephus> games() {
    return Games.josephus(2500);
  }

  @Property(seed = "12", tries = 200)
  void balloons(@ForAll("circles") Balloons balloons) {
    assertAgree("a circle", balloons);
  }

  @Provide
  Arbitrary<Balloons> circles() {
    return Games.balloons(2500);
  }

  /**
   * Swaps two consecutive turns of a valid order. The turns before the swap stay valid, so the
   * first conflict can be at any modulus, large or small.
   */
  @Property(seed = "13", tries = 600)
  void findStepAgreesOnAnOrderWithTwoConsecutiveTurnsSwapped(
      @ForAll @IntRange(min = 2, max = 400) int n,
      @ForAll @LongRange(min = 1) long k,
      @ForAll @IntRange(max = 400) int fromEnd) {
    int[] seats = FAST.josephus().order(Josephus.of(n, k)).toPermutation().stream().toArray();
    int at = n - 2 - fromEnd % (n - 1);
    int[] swapped = seats.clone();
    swapped[at] = seats[at + 1];
    swapped[at + 1] = seats[at];
    assertAgree("swapped", s -> s.josephus().findStep(Permutation.of(swapped), Opening.STANDARD));
  }
}
