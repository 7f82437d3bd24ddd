package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests inputs that could be read in two ways, inputs with labels, and negative turns. In the
 * inputs, a slash is a line end.
 */
class AmbiguousInputTest {
  private static Outcome run(String line, String input) {
    return Outcome.of(line, input.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve uva-10940 | 7/499,999/0/         | line 2, column 1: "499,999" could be 499999, or 499 and 999
          solve uva-10940 | 7/100,000/           | "100,000" could be 100000
          solve uva-10940 | 7/100,000/0/         | "100,000" on line 2 was read as 100 and 000
          solve uva-10940 | 7,8/499'999/0/       | could be 499999
          solve uva-1394  | 8 5 3/1,000 2 1/0 0 0 | "1,000"
          solve uva-10940 | 7/499,999.00/0/      | "499,999" could be 499999
          solve spoj-anarc08h | 7,3/"1,200","2,500"/0,0 | "1,200" could be 1200
          solve spoj-anarc08h | 7/3/1,200/2,500/0 0 | "1,200" could be 1200
          solve boj-1158  | 2000 1,500           | "1,500" on line 1 was read as 1 and 500
          josephus        | 2000 1,500           | write 1500 if it is one number
          balloons        | 2/1,234,567 5        | write 1234567
          query           | survivor 5000 1,500  | write 1500
          """)
  void aNumberWithGroupsOfThousandsIsQuoted(String line, String input, String message) {
    run(line, input).assertFailed(2, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          balloons        | 3/100,200,300
          solve boj-2346  | 3/100,200,300
          solve uva-10940 | 7/19,10,600/0
          solve uva-10940 | 7/1000,600/0
          solve uva-1394  | 8 5 3/100,999,100/0 0 0
          solve uva-1394  | 8,5,3/100,999,100/200,999,100/300,999,100/0,0,0
          solve spoj-anarc08h | 7 3/100,200/0 0
          query           | at 1000 2,500
          """)
  void commasSeparateWhereOnlyThatReadingFits(String line, String input) {
    assertThat(run(line, input).answer()).isEqualTo(run(line, input.replace(',', ' ')).answer());
  }

  @Test
  void theCommandWithNoNameReadsAFileAsWindowsSavesIt() {
    byte[] file =
        "\ufeffSample input 1:\r\n5\r\n3 2 1 −3 -1\r\n".getBytes(StandardCharsets.UTF_16LE);
    assertThat(Outcome.of("", file))
        .isEqualTo(new Outcome(0, "1 4 5 3 2\n", "note: skipped the title \"Sample input 1:\"\n"));
  }

  @Test
  void aCommaAfterANameIsNotPartOfTheName() {
    assertThat(run("solve poj-2886", "4 2/Tom, 2/Jack, 4/Mary, -1/Sam, 1").answer())
        .isEqualTo("Sam 3");
    assertThat(run("solve poj-2886", "2 1/\"Tom\",2/\"Al\",1").answer()).isEqualTo("Al 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n = 7, k = 3",
        "K=3/N=7/",
        "Input: n = 7, k = 3\u001a",
        "7 3\r/\u001a",
        "7 3\u001a\r/"
      })
  void solveTakesLabelsAndAFinalControlZ(String input) {
    assertThat(run("solve boj-1158", input).answer()).isEqualTo("<3, 6, 2, 7, 5, 1, 4>");
  }

  @Test
  void labelsAreTheProblemsOwnFields(@TempDir Path folder) throws IOException {
    Path problem =
        Files.writeString(
            folder.resolve("own.problem"),
            """
            input: people step first
            limits: 1 <= people, step, first <= 9
            answer: josephus {people} {step} --first-out {first} --survivor
            """);
    assertThat(run("solve " + problem, "First: 3, PEOPLE = 8, step = 5").answer()).isEqualTo("1");
    run("solve " + problem, "n = 8, k = 5, m = 3")
        .assertFailed(2, "could be a title", "labels people, step, first");
    run("solve uva-10940", "n = 8").assertFailed(2, "could be a title");
  }

  @Test
  void controlZBeforeMoreInputIsAnError() {
    run("solve uva-10940", "7/\u001a/9/0").assertFailed(2, "line 2");
  }

  @Test
  void aNegativeTurnCountsFromTheEnd() {
    assertThat(Outcome.of("josephus 41 3 --at -2").answer()).isEqualTo("16");
    assertThat(Outcome.of("josephus 41 3 --at -41").answer()).isEqualTo("3");
    assertThat(Outcome.of("balloons 5 3 2 1 -3 -1 --at=-2").answer()).isEqualTo("3");
    assertThat(Outcome.of("table 2..4 2 --at -2 --format plain").answer())
        .isEqualTo("2 2\n3 1\n4 3");
    Outcome.of("josephus 41 3 --at -42").assertFailed(2, "from -41 to -1");
    Outcome.of("josephus 41 3 --at 0").assertFailed(2, "from 1 to 41");
  }

  @Test
  void aNegativeTurnInAProblemsInputIsStillAnError(@TempDir Path folder) throws IOException {
    String start = "input: n t\nlimits: 2 <= n <= 50; 1 <= t <= n\nanswer: josephus {n} 3 --at ";
    Path asked = Files.writeString(folder.resolve("asked.problem"), start + "{t}");
    Path fixed = Files.writeString(folder.resolve("fixed.problem"), start + "-2");
    run("solve " + asked, "41 -2").assertFailed(2, "\"-2\"");
    assertThat(run("solve " + fixed, "41 1").answer()).isEqualTo("16");
  }
}
