package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.problems.Catalogue;
import dev.countout.problems.Problem;
import dev.countout.problems.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests the commands that take a problem file. In a file's text, " | " is a line end. In inputs, a
 * slash is a line end.
 */
class ProblemFileCommandsTest {
  private static final String N_AND_K = "input: n k | limits: 1 <= k <= n <= 100 | ";
  private static final String SURVIVOR = "answer: josephus {n} {k} --survivor";

  @TempDir Path folder;

  private Outcome run(String command, byte[] file, String input) throws IOException {
    Path path = Files.write(folder.resolve("mine.problem"), file);
    return Outcome.of(command + " " + path, input.replace('/', '\n'));
  }

  private Outcome solve(String file, String input) throws IOException {
    return run("solve", file.replace(" | ", "\n").getBytes(UTF_8), input);
  }

  @Test
  void problemsDescribesAFile() throws IOException {
    byte[] file = (N_AND_K + SURVIVOR).replace(" | ", "\n").getBytes(UTF_8);
    assertThat(run("problems", file, "").answer())
        .contains(": mine.problem", "1 <= k <= n <= 100", "not known");
  }

  @Test
  void aCopyOfEachDefinitionAnswersAsItsIdDoes() throws IOException {
    for (Problem problem : Catalogue.all()) {
      byte[] copy = Outcome.of("problems " + problem.id() + " --definition").out().getBytes(UTF_8);
      Statement.Sample sample = problem.statement().samples().get(0);
      assertThat(run("solve", copy, sample.input())).isEqualTo(new Outcome(0, sample.output(), ""));
      assertThat(Outcome.of("solve " + problem.id(), sample.input()).out())
          .isEqualTo(sample.output());
    }
  }

  @ParameterizedTest
  @CsvSource({"'', 1", "--zero-based, 0"})
  void singleSeatsOfManyCasesAgreeWithTheCommand(String numbering, int firstSeat)
      throws IOException {
    StringBuilder input = new StringBuilder();
    StringBuilder expected = new StringBuilder();
    for (int n = 1; n <= 5; n++) {
      for (int seat = firstSeat; seat < firstSeat + n; seat++) {
        for (int turn = 1; turn <= n; turn++) {
          input.append(n + " " + seat + " " + turn + "/");
          expected.append(
              Outcome.of(
                      ("josephus "
                              + n
                              + " 3 --first-out "
                              + seat
                              + " --at "
                              + turn
                              + " "
                              + numbering)
                          .strip())
                  .out());
        }
      }
    }
    String file =
        "cases: until end | input: n m t | limits: 1 <= t <= n <= 5; 0 <= m <= n | answer: josephus {n} 3 --first-out {m} --at {t} "
            + numbering;
    assertThat(solve(file, input.toString()).out()).isEqualTo(expected.toString());
    solve(file, "3 " + (firstSeat + 3) + " 1").assertFailed(2, "--first-out");
    solve(file, "3 " + (firstSeat - 1) + " 1").assertFailed(2, "--first-out");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          (1 ≤ n ≤ 10⁵); 1 <= k <= 1,000                 @ 100000 1000 @ 100001 1 @ from 1 to 100000
          1 <= n <= 10**5 and 1 <= k <= 2×10³            @ 100000 2000 @ 1 2001   @ from 1 to 2000
          (1 <= n <= 1,000,000, and (1 <= k <= (n+1)/2)) @ 1000000 9   @ 3 3      @ from 1 to 2
          1 <= n <= 99; n%2 = 1; 1 <= k <= 9             @ 5 2         @ 4 2      @ meets the condition "n%2 = 1"
          1 <= n; 1 <= k <= 9; 1 <= sum(n) <= 2*10^2     @ 199 1/1 1   @ 199 1/2 1 @ line 2: the sum of n over the cases
          """)
  void validateAppliesLimitsAsStatementsPrintThem(
      String limits, String legal, String illegal, String message) throws IOException {
    byte[] file =
        ("cases: until end\ninput: n k\nlimits: " + limits + "\n" + SURVIVOR).getBytes(UTF_8);
    assertThat(run("validate", file, legal + "/").answer()).startsWith("a legal ");
    run("validate", file, illegal + "/").assertFailed(1, message);
  }

  @Test
  void aBadCaseIsNamedWithItsLine() throws IOException {
    String file = "cases: until end | input: n k | limits: 1 <= k <= n <= 9 | ";
    solve(file + "requires: k <= n | " + SURVIVOR, "7 3/2 5").assertFailed(2, "line 2", "case 2");
    solve(file + SURVIVOR, "7 3//2 0").assertFailed(2, "line 3, case 2", "expected K");
    solve(file + "answer: find-step {n} --first-out 1 --save {k}", "5 2/5 1")
        .assertFailed(1, "line 2, case 2");
  }

  @Test
  void aBadFileIsExitTwo() throws IOException {
    solve(SURVIVOR, "").assertFailed(2, "mine.problem", "the key input is missing");
  }
}
