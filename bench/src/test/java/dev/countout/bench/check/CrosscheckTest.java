package dev.countout.bench.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.bench.games.GameCases;
import dev.countout.cli.Main;
import dev.countout.cli.Outcome;
import dev.countout.core.BalloonSolver;
import dev.countout.core.JosephusSolver;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import dev.countout.problems.Game;
import dev.countout.problems.cases.Decks;
import dev.countout.problems.cases.SeededRandom;
import dev.countout.problems.cases.Shape;
import dev.countout.problems.form.Values;
import dev.countout.queries.Query;
import dev.countout.queries.text.Choices;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrosscheckTest {
  private static final Solvers FAST = FastSolvers.create();

  /** Solvers with a deliberate bug: they ignore the choice of which balloon pops first. */
  private static final class IgnoresFirstOut implements Solvers {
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
    Outcome result = Outcome.run("crosscheck", "--seed", "7", "--cases", "10000");
    assertThat(result.out().lines())
        .hasSize(3)
        .allMatch(line -> line.endsWith("10000 cases agree (seed 7)"));
    assertThat(result.exit()).isZero();
  }

  @Test
  void aMismatchGivesItsSeedAndACommand() {
    Outcome result =
        Outcome.run(
            shell ->
                new Crosscheck(Map.of("forgetful", new IgnoresFirstOut()), shell)
                    .run(Game.BALLOONS, 7, 100));
    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .contains("MISMATCH", "seed 7", "java -jar cli.jar balloons ", "--first-out");
  }

  @ParameterizedTest
  @EnumSource
  void theCommandInAMismatchReportReproducesTheAnswer(Game game) {
    SeededRandom random = new SeededRandom(1);
    for (int i = 0; i < 200; i++) {
      Values values = random.pick(GameCases.shapes(game)).make(9, random);
      Query plain = game.problem().firstAnswer().query(values);
      for (Query query : List.of(plain, new RelatedQueries(random).draw(game, values))) {
        Outcome result =
            Outcome.run(new Main((query.arguments() + " --format plain").split(" ", -1)));
        assertThat((result.out() + result.err()).strip())
            .as(query.arguments())
            .isEqualTo(Crosscheck.answer(query, FAST).strip());
      }
    }
  }

  @Test
  void theNoPairShapeGivesDecksWithNoAnswer() {
    SeededRandom random = new SeededRandom(1);
    Shape noPair = Choices.named("shape", "no-pair", GameCases.shapes(Game.UNSHUFFLE));
    for (int i = 0; i < 500; i++) {
      assertThat(FAST.shuffles().unshuffle(Decks.deck(noPair.make(3L + i % 20, random)))).isEmpty();
    }
  }
}
