package dev.countout.bench.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.bench.Bench;
import dev.countout.bench.cases.Dice;
import dev.countout.bench.cases.Problem;
import dev.countout.bench.cases.Shape;
import dev.countout.cli.Main;
import dev.countout.core.BalloonSolver;
import dev.countout.core.JosephusSolver;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrosscheckTest {
  private static final Solvers FAST = FastSolvers.create();

  /** Solvers that forget which balloon pops first. */
  private static final class Forgetful implements Solvers {
    @Override
    public JosephusSolver josephus() {
      return FAST.josephus();
    }

    @Override
    public BalloonSolver balloons() {
      return balloons -> FAST.balloons().order(balloons.withFirstOut(1));
    }

    @Override
    public ShuffleSolver shuffles() {
      return FAST.shuffles();
    }
  }

  @Test
  void theSolversAgreeOnRandomCases() {
    Bench result = Bench.run("crosscheck", "--seed", "7", "--cases", "10000");
    assertThat(result.out().lines())
        .hasSize(3)
        .allMatch(line -> line.endsWith("10000 cases agree (seed 7)"));
    assertThat(result.exit()).isZero();
  }

  @Test
  void aMismatchGivesItsSeedAndACommand() {
    Bench result =
        Bench.run(shell -> new Crosscheck(new Forgetful(), shell).run(Problem.BALLOONS, 7, 100));
    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .contains("MISMATCH", "seed 7", "java -jar cli.jar balloons ", "--first-out");
  }

  @ParameterizedTest
  @EnumSource
  void everyCommandThatItMayPrintRuns(Problem problem) {
    Dice dice = new Dice(1);
    for (int i = 0; i < 60; i++) {
      for (Probe probe : new Probes(dice).about(dice.pick(problem.shapes()).make(9, dice))) {
        Bench result = Bench.run(new Main(probe.arguments().get().split(" ", -1)));
        assertThat(result.exit()).as(result.err()).isBetween(0, 1);
      }
    }
  }

  @Test
  void noPairGivesADeckOfThatShape() {
    Dice dice = new Dice(1);
    Shape noPair = Shape.named("no-pair", Problem.UNSHUFFLE.shapes());
    for (int i = 0; i < 500; i++) {
      assertThat(noPair.make(3 + i % 20, dice).answer(FAST)).isEmpty();
    }
  }
}
