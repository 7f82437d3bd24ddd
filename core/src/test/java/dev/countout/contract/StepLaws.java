package dev.countout.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.countout.core.Josephus;
import dev.countout.core.Opening;
import dev.countout.core.Permutation;
import dev.countout.core.StepResult;
import dev.countout.core.StepResult.Found;
import dev.countout.core.StepResult.Impossible;
import dev.countout.core.StepResult.TooLarge;
import java.math.BigInteger;
import java.util.DoubleSummaryStatistics;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

/** The tests of {@link SolversContract} for finding K. */
public interface StepLaws extends Subject {
  private StepResult findStep(Opening opening, int... order) {
    return solvers().josephus().findStep(Permutation.of(order), opening);
  }

  private Permutation play(Josephus game) {
    return solvers().josephus().order(game).toPermutation();
  }

  @Test
  default void findsThePublishedSteps() {
    // IX Polish Olympiad in Informatics, Counting-Out Rhyme; and UVa 151.
    assertThat(findStep(Opening.STANDARD, 1, 3, 4, 2)).isEqualTo(new Found(5));
    assertThat(solvers().josephus().findStepToSave(17, 13, Opening.firstOut(1)))
        .isEqualTo(new Found(7));
  }

  @Test
  default void namesTheTurnAtWhichAnOrderBecomesImpossible() {
    assertThat(findStep(Opening.STANDARD, 1, 2, 4, 3)).isEqualTo(new Impossible(3));
    assertThat(findStep(Opening.firstOut(2), 1, 2, 3)).isEqualTo(new Impossible(1));
    assertThat(solvers().josephus().findStepToSave(5, 1, Opening.firstOut(1)))
        .isEqualTo(new Impossible(1));
  }

  @Property(seed = "4", tries = 300)
  default void findingTheStepUndoesTheGame(
      @ForAll @IntRange(min = 1, max = 70) int n,
      @ForAll @LongRange(min = 1) long k,
      @ForAll @IntRange(max = 999) int pick) {
    int seat = 1 + pick / 2 % n;
    Opening opening = pick % 2 == 0 ? Opening.startAt(seat) : Opening.firstOut(seat);
    Permutation order = play(Josephus.of(n, k).withOpening(opening));
    // A turn depends only on K modulo the seats left, so the order repeats with this period in K.
    BigInteger period =
        LongStream.rangeClosed(1, opening.isFirstOut() ? n - 1 : n)
            .mapToObj(BigInteger::valueOf)
            .reduce(BigInteger.ONE, (a, b) -> a.multiply(b).divide(a.gcd(b)));
    long least = BigInteger.valueOf(k - 1).mod(period).longValueExact() + 1;
    assertThat(solvers().josephus().findStep(order, opening)).isEqualTo(new Found(least));
  }

  /** A K that does not fit in a long gives the result {@link TooLarge}. */
  @Test
  default void aStepPastALongIsTooLarge() {
    Permutation largest = play(Josephus.of(60, Long.MAX_VALUE));
    assertThat(solvers().josephus().findStep(largest, Opening.STANDARD))
        .isEqualTo(new Found(Long.MAX_VALUE));
    BigInteger twoToThe63 = BigInteger.ONE.shiftLeft(63);
    for (BigInteger k :
        new BigInteger[] {twoToThe63, twoToThe63.shiftLeft(1).add(BigInteger.TEN)}) {
      assertThat(solvers().josephus().findStep(playHugeStep(60, k), Opening.STANDARD))
          .isEqualTo(new TooLarge());
    }
  }

  @Test
  default void aStepIsTooLargeEvenIfTheFirstTurnsFitASmallOne() {
    BigInteger firstTurns =
        LongStream.rangeClosed(81, 100)
            .mapToObj(BigInteger::valueOf)
            .reduce(BigInteger::multiply)
            .orElseThrow();
    Permutation order = playHugeStep(100, firstTurns.add(BigInteger.TWO));
    assertThat(order.stream().limit(3)).containsExactly(2, 4, 6);
    assertThat(solvers().josephus().findStep(order, Opening.STANDARD)).isEqualTo(new TooLarge());
  }

  /**
   * Returns the order for a K that may not fit in a long. Each turn uses a small step that is equal
   * to K modulo the number of seats left.
   */
  private Permutation playHugeStep(int n, BigInteger k) {
    long[] reduced =
        LongStream.iterate(n, live -> live > 0, live -> live - 1)
            .map(live -> k.mod(BigInteger.valueOf(live)).longValue() + live)
            .toArray();
    return play(Josephus.ofSteps(n, reduced));
  }

  @Property(seed = "5", tries = 100)
  default void theStepThatSavesASeatIsTheLeast(
      @ForAll @IntRange(min = 1, max = 25) int n, @ForAll @IntRange(max = 99) int pick) {
    int seat = 1 + pick % n;
    long least =
        LongStream.iterate(1, k -> k + 1)
            .filter(k -> play(Josephus.of(n, k)).get(n) == seat)
            .findFirst()
            .orElseThrow();
    assertThat(solvers().josephus().findStepToSave(n, seat, Opening.STANDARD))
        .isEqualTo(new Found(least));
  }

  /** A search reports at least one unit of work per seat to its callback. */
  @Test
  default void aSearchTellsItsMeterOfEverySeat() {
    DoubleSummaryStatistics meter = new DoubleSummaryStatistics();
    solvers().josephus().findStep(play(Josephus.of(100, 7)), Opening.STANDARD, meter);
    assertThat(meter.getSum()).isBetween(100.0, 100_000.0);
  }

  @Test
  default void refusesAnOpeningOutsideTheOrder() {
    assertThatIllegalArgumentException().isThrownBy(() -> findStep(Opening.startAt(3), 1, 2));
  }
}
