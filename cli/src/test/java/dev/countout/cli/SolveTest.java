package dev.countout.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.problems.Catalogue;
import dev.countout.problems.Problem;
import dev.countout.problems.Statement;
import dev.countout.queries.io.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests {@code solve} and {@code problems} on the catalogue. In the tables, a slash is a line end.
 */
class SolveTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve 2346              | 5/3 2 1 -3 -1          | 1 4 5 3 2
          solve BOJ/1158          | 3 2                    | <2, 1, 3>
          solve boj 1158          | 3 7                    | <1, 2, 3>
          solve Luogu_P1996       | Sample input/3 2       | 2 1 3
          solve 1996              | 3 2                    | 2 1 3
          solve boj1179           | 1000000000000000 90    | 108535431472584
          solve poj-3517          | 8 5 3/0 0 0            | 1
          solve hdu 1443          | 3/0                    | 5
          solve 4906              | 5 3                    | 5 3 4
          solve uva-10940         | 7//6                   | 6/4
          solve uva-305           | 13/3/13                | 2504881/5/2504881
          solve danger            | 10e0 01e1 10           | 5/5/5
          solve kattis-eenymeeny  | Eeny, meeny!/2/O'Neil/Zoë | 1/Zoë/1/O'Neil
          solve poj-2886          | 1 1/A 1/2 2/B 1/C -1   | A 1/B 2
          """)
  void readsAsLenientlyAsTheOtherCommands(String line, String input, String output) {
    assertThat(Outcome.of(line, input.replace('/', '\n')).answer())
        .isEqualTo(output.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve                        | ''               | a problem's id
          solve boj-1185               | ''               | boj-1158
          solve 1179                   | ''               | boj-1179 or lightoj-1179
          solve cses-2164              | 2/7 1/7 9        | line 3, column 3
          solve uva-151                | 17/12/0          | line 2, column 1
          solve uva-151                | ''               | found the end of the input, expected N
          solve uva-305                | 3/1000000000     | case 2
          solve uva-10015              | 3/3000000000     | case 2: with a varying step
          solve cses-2163              | 3 9223372036854775807 | expected k, a whole number from 0 to 9223372036854775806
          solve spoj-danger            | 5e0              | as in 42e3
          solve uva-10940 --explain    | 3 4              | one game
          solve boj-1158 --format json | 3 2              | --format
          ''                           | 2/7 3/5 2        | use solve
          """)
  void anErrorPrintsNoPartialOutput(String line, String input, String message) {
    Outcome.of(line, input.replace('/', '\n')).assertFailed(2, message);
  }

  @Test
  void explainsAnInputOfOneGame() {
    assertThat(Outcome.of("solve uva-151 --explain", "17 0").answer())
        .contains("first out", "7 clockwise")
        .endsWith("\n\n7");
  }

  @Test
  void describesAProblem() {
    assertThat(Outcome.of("problems").answer().lines()).hasSize(34);
    assertThat(Outcome.of("problems uva 1394").out())
        .contains("lines of n k m / 0 0 0", "1 <= m <= n", "line by line", "  8 5 3\n");
  }

  @Test
  void theManualListsEveryProblemAsItIs() throws IOException {
    String table = Catalogue.all().stream().map(SolveTest::row).collect(joining());
    assertThat(Files.readString(Path.of("../docs/problems.md"))).contains("---|\n" + table + "\n");
  }

  private static String row(Problem problem) {
    Statement statement = problem.statement();
    List<String> cells =
        List.of(
            Stream.concat(Stream.of(problem.id()), statement.otherIds().stream())
                .collect(joining(", ")),
            statement.title()
                + (statement.title().endsWith("?") ? " " : ". ")
                + statement.summary(),
            "`" + statement.layout() + "`",
            statement.limits().replace("<=", "≤").replace("|", "\\|"),
            statement.seconds().isEmpty() ? "" : Visible.seconds(statement.timeLimit()),
            statement.exact() ? "yes" : "");
    return "| " + String.join(" | ", cells) + " |\n";
  }

  @Test
  void aGamesNameShowsTheTimeThatTheJudgeAllows() {
    assertThat(Outcome.of("problems unshuffle").out())
        .containsPattern("Time: +2 s, or 1 s if you name it boj-21315\n");
    assertThat(Outcome.of("problems boj-21315").out()).containsPattern("Time: +1 s\n");
  }
}
