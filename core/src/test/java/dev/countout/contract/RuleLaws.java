package dev.countout.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.countout.core.Josephus;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Rescue;
import dev.countout.core.StepResult;
import dev.countout.core.Steps;
import java.math.BigInteger;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/**
 * The tests of {@link SolversContract} for rules of steps such as the primes, searches that save a
 * set of seats, survivors of games of increasing size, and queries with a work limit.
 */
public interface RuleLaws extends Subject {
  @Property(seed = "21", tries = 500)
  default void everyRuleAgreesWithAnExactSimulation(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(random.nextBoolean() ? 12 : 300);
    long first = random.nextLong() >> (2 + random.nextInt(62)) | 1;
    long difference = random.nextLong() >> (3 + random.nextInt(61)) << 1;
    List<BigInteger> primes = Simulation.primes(size);
    Map<Steps, IntFunction<BigInteger>> rules =
        Map.of(
            Steps.primes(), t -> primes.get(t - 1),
            Steps.squares(), t -> BigInteger.valueOf(t).pow(2),
            Steps.cubes(), t -> BigInteger.valueOf(t).pow(3),
            Steps.of(first, -7, 2), t -> BigInteger.valueOf(new long[] {2, first, -7}[t % 3]),
            Steps.progression(first, first + difference),
                t ->
                    BigInteger.valueOf(difference)
                        .multiply(BigInteger.valueOf(t - 1L))
                        .add(BigInteger.valueOf(first)));
    int start = 1 + random.nextInt(size);
    boolean firstOut = random.nextBoolean();
    int every = random.nextBoolean() ? 0 : 1 + random.nextInt(size + 1);
    int turn = 1 + random.nextInt(size);
    rules.forEach(
        (steps, exact) -> {
          Josephus opened =
              Josephus.of(size, steps)
                  .withOpening(firstOut ? Opening.firstOut(start) : Opening.startAt(start));
          Josephus game = every == 0 ? opened : opened.reversingEvery(every);
          Order order = solvers().josephus().order(game);
          assertThat(order.stream())
              .as(game.toString())
              .isEqualTo(Simulation.play(size, exact, start, firstOut, every));
          Orders.assertViewsAgree(order, turn);
          Supplier<BigInteger> survivors = solvers().josephus().survivors(game);
          assertThat(survivors.get()).isEqualTo(order.survivor());
        });
  }

  @Property(seed = "22", tries = 150)
  default void theStepThatSavesASetIsTheLeastIfThereIsOne(@ForAll long seed) {
    Random random = new Random(seed);
    boolean large = random.nextInt(6) == 0;
    int size = large ? 62 + random.nextInt(6) : 1 + random.nextInt(9);
    Set<Integer> saved =
        random
            .ints(large ? 1 : 1 + random.nextInt(size), 1, size + 1)
            .boxed()
            .collect(Collectors.toSet());
    int start = 1 + random.nextInt(size);
    boolean firstOut = random.nextBoolean();
    long from = 1L + random.nextInt(3000);
    OptionalLong least =
        LongStream.range(from, from + 2520) // The least common multiple of 1 to 9.
            .filter(
                k ->
                    saved.containsAll(
                        Simulation.play(size, t -> BigInteger.valueOf(k), start, firstOut, 0)
                            .subList(size - saved.size(), size)))
            .findFirst();
    Rescue rescue =
        Rescue.of(size, saved.stream().mapToLong(seat -> seat).toArray())
            .from(from)
            .withOpening(firstOut ? Opening.firstOut(start) : Opening.startAt(start));
    StepResult result = solvers().josephus().findStepToSave(rescue);
    if (least.isPresent()) {
      assertThat(result).isEqualTo(new StepResult.Found(least.getAsLong()));
    } else {
      assertThat(result).isInstanceOf(StepResult.Impossible.class);
    }
  }

  @Test
  default void savesThePublishedSets() {
    JosephusSolver solver = solvers().josephus();
    assertThat(solver.findStepToSave(Rescue.of(41, 16, 31))).isEqualTo(new StepResult.Found(3));
    assertThat(solver.findStepToSave(Rescue.of(8, 1, 2, 3, 4)))
        .isEqualTo(new StepResult.Found(30)); // UVa 305
    assertThat(solver.findStepToSave(Rescue.of(9, 1, 2, 5, 8, 9)))
        .isEqualTo(new StepResult.Impossible(4));
    assertThat(solver.findStepToSave(Rescue.of(2, 1).from(Long.MAX_VALUE)))
        .isEqualTo(new StepResult.TooLarge());
    List<Integer> order = Simulation.play(70, t -> BigInteger.valueOf(9), 1, false, 0);
    assertThat(solver.findStepToSave(Rescue.of(70, order.get(67), order.get(68), order.get(69))))
        .isEqualTo(new StepResult.Found(9));
  }

  @Property(seed = "23", tries = 200)
  default void survivorsFollowTheGrowingCircle(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(6);
    long step = random.nextLong() >> (1 + random.nextInt(63)) | 1;
    int start = 1 + random.nextInt(size);
    boolean firstOut = random.nextBoolean();
    int every = random.nextInt(3) == 0 ? 7 : 0;
    Josephus game =
        Josephus.ofSteps(size, step)
            .withOpening(firstOut ? Opening.firstOut(start) : Opening.startAt(start));
    Supplier<BigInteger> survivors =
        solvers().josephus().survivors(every == 0 ? game : game.reversingEvery(every));
    for (int n = size; n < 30; n++) {
      assertThat(survivors.get().intValue())
          .isEqualTo(
              Simulation.play(n, t -> BigInteger.valueOf(step), start, firstOut, every).get(n - 1));
    }
    assertThat(solvers().josephus().workOfNextSurvivor(game)).isPositive();
  }

  /** A search calls its work callback exactly once for each K that it tries. */
  @Test
  default void aSearchTellsItsMeterOnceOfEachStep() {
    for (Rescue rescue : List.of(Rescue.of(41, 16, 31), Rescue.of(90, 40))) {
      DoubleSummaryStatistics meter = new DoubleSummaryStatistics();
      StepResult result = solvers().josephus().findStepToSave(rescue, meter);
      assertThat(result).isEqualTo(new StepResult.Found(meter.getCount()));
      assertThat(meter.getMin()).isGreaterThan(1);
    }
  }

  /** {@link Order#tryTurnOf} finds a seat's turn only if the given work is enough to reach it. */
  @Test
  default void aTrialFindsOnlyTheSeatsThatLeaveWithinItsWork() {
    for (Steps steps : List.of(Steps.of(700), Steps.of(700, 701))) {
      Order order = solvers().josephus().order(Josephus.of(500, steps));
      BigInteger last = BigInteger.valueOf(100);
      double work = order.workBetween(last, last);
      assertThat(order.tryTurnOf(order.seatAt(last), work)).contains(last);
      assertThat(order.tryTurnOf(BigInteger.valueOf(order.seatAt(101)), work)).isEmpty();
      assertThat(order.tryTurnOf(order.survivor(), Double.MAX_VALUE)).contains(order.size());
      assertThat(order.tryTurnOf(order.survivor(), 0)).isEmpty();
      assertThatIllegalArgumentException().isThrownBy(() -> order.tryTurnOf(BigInteger.ZERO, 0));
    }
  }

  /** With enough work, {@link Order#tryTurnOf} reaches the last turn, whether it is odd or even. */
  @Test
  default void aTrialWithEnoughWorkFindsTheSurvivorOfAnyCircle() {
    for (int size = 1; size <= 9; size++) {
      Order order = solvers().josephus().order(Josephus.of(size, 3));
      assertThat(order.tryTurnOf(order.survivor(), Double.MAX_VALUE)).contains(order.size());
    }
  }
}
