package dev.countout.problems.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.ShufflePair;
import dev.countout.problems.Catalogue;
import dev.countout.problems.Game;
import dev.countout.problems.Problem;
import dev.countout.problems.form.Form;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.Values;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
  private static String shrunk(Game game, String failure, Predicate<Values> fault) {
    return shrunk(game.problem(), failure, cases -> cases.stream().anyMatch(fault));
  }

  private static String shrunk(Problem problem, String failure, Predicate<List<Values>> fault) {
    return LegalInputs.shrink(problem.parse(failure), fault).text();
  }

  @Test
  void findsTheExactSizeAtWhichAFaultBegins() {
    assertThat(
            shrunk(Game.JOSEPHUS, "1000000000000000 77", game -> game.size() > Integer.MAX_VALUE))
        .isEqualTo("2147483648 1\n");
  }

  @Test
  void keepsTheOneNoteThatMatters() {
    String notes = "12\n3 4 5 6 7 8 9 -11 2 2 2 2";
    assertThat(
            shrunk(
                Game.BALLOONS,
                notes,
                circle -> circle.stream(circle.form().columns().get(0)).anyMatch(v -> v < -4)))
        .matches("5\n(1 )*-5( 1)*\n");
  }

  @Test
  void lowersTheKsOfADeck() {
    Form form = Game.UNSHUFFLE.problem().form();
    String deck = new Input(form, List.of(Decks.of(Values.ofSize(form, 900), 9, 7))).text();
    String smallest =
        shrunk(Game.UNSHUFFLE, deck, cards -> Decks.pair(cards).orElseThrow().second() > 4);
    assertThat(smallest).startsWith("33\n");
    assertThat(Decks.pair(Game.UNSHUFFLE.problem().parse(smallest).cases().get(0)))
        .contains(new ShufflePair(1, 5));
  }

  @Test
  void keepsBothCasesWhenTheBugNeedsTwo() {
    Predicate<List<Values>> falls =
        cases ->
            IntStream.range(1, cases.size())
                .anyMatch(i -> cases.get(i).size() < cases.get(i - 1).size());
    assertThat(
            shrunk(
                Catalogue.find("uva-1394"), "5 9 2\n60 7 7\n900 80 800\n700 3 1\n800 1 1", falls))
        .isEqualTo("3 1 1\n2 1 1\n0 0 0\n");
  }
}
