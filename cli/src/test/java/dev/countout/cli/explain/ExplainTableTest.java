package dev.countout.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import dev.countout.queries.io.Columns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the turn-by-turn table that {@code --explain} prints. */
class ExplainTableTest {
  @Test
  void explainsBalloons() {
    assertThat(Outcome.of("balloons 4 2 -1 -2 1 --explain").out())
        .isEqualTo(
            """
            Turn  Count      Pops  Remaining, right from the cursor
               1  first out  1     2 3 4
               2  2 right    3     4 2
               3  2 left     4     2
               4  1 right    2

            1 3 4 2
            """);
  }

  @Test
  void explainsHowTheKsAreReadOffADeck() {
    assertThat(Outcome.of("--explain", "5\n1 3 5 4 2").out())
        .contains("[2 3 4 5] 1", "[4 5] 2 3 1", "[1] 3 5 4 2")
        .contains("Card 5 ends under 2 = 2^1 cards", "card 1 lay under 4 = 2^2 cards")
        .endsWith("\n\n2 1\n");
  }

  @Test
  void explainsGrowingCountsAndTheGameThatASearchFinds() {
    assertThat(Outcome.of("josephus 3000000 --steps cubes --tail 2 --explain").out())
        .contains("27000000000000000000 clockwise");
    assertThat(Outcome.of("find-step 6 --save 1,2,3 --explain").out())
        .contains("1  5 clockwise  5")
        .endsWith("\n\n5\n");
  }

  @Test
  void aLongRowKeepsBothEnds() {
    assertThat(
            Outcome.of("josephus 1e6 --steps=-2 --tail 99 --explain").out().lines().toList().get(1))
        .matches(" 999902  2 anticlockwise  \\d+ +(\\d+ )+\\.\\.\\.( \\d+)+");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "josephus 200 9223372036854775807",
        "josephus 1e7 --steps=-9223372036854775807 --head 3",
        "josephus 300 3 --head 300",
        "shuffle 1e6 19 1 --period",
        "josephus --steps=-9223372036854775807 --names - --period",
        "josephus 2 --names - --period"
      })
  void fitsEightyColumns(String line) {
    String names = "가나다라마바사아자차카타파하\nBo\n😀😀\n".repeat(20);
    String out = Outcome.of(line + " --explain", names).answer();
    assertThat(out.substring(0, out.lastIndexOf("\n\n")).lines())
        .allMatch(row -> Columns.width(row) <= 80 && !row.endsWith(" "))
        .anyMatch(row -> row.contains("..."));
  }

  @Test
  void koreanTakesTwoColumnsAndCombiningAccentsTakeNone() {
    assertThat(Columns.width("민준 Jose\u0301")).isEqualTo(9);
  }

  @Test
  void rejectsGamesThatAreTooLongToShow() {
    Outcome.of("josephus 201 2 --explain").assertFailed(2, "200", "--head or --tail");
    Outcome.of("josephus 201 2 --html page.html").assertFailed(2, "at most 200 seats");
    Outcome.of("shuffle 201 2 --html page.html").assertFailed(2, "at most 200 cards");
    Outcome.of("shuffle 5 2 --times 1e18 --explain").assertFailed(2, "200 lifts");
    Outcome.of("josephus 1e18 2 --head 1 --explain").assertFailed(2, "2000000000");
  }
}
