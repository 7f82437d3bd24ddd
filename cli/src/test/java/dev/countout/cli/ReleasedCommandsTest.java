package dev.countout.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that the commands and options of the releases give the answers and exit codes that they
 * gave.
 */
class ReleasedCommandsTest {
  private static final Path STORED = Path.of("src/test/resources/stored/1.2.0");

  @TempDir Path folder;

  /** A command line, its input, and the exit code and output that 1.2.0 gave. */
  record Row(String line, String input, int exit, String output) {}

  static Stream<Row> rows() throws IOException {
    return Files.readAllLines(STORED.resolve("commands.tsv")).stream()
        .map(row -> row.split("\t", -1))
        .map(
            cells ->
                new Row(
                    cells[0],
                    cells[1].translateEscapes(),
                    Integer.parseInt(cells[2]),
                    cells[3].translateEscapes()));
  }

  /** Returns one row for each command that answers a game. */
  static Stream<Row> answeringRows() throws IOException {
    return rows().filter(row -> row.line().endsWith("--format plain"));
  }

  private Outcome run(String line, String input) {
    return Outcome.withInput(
        input,
        Outcome.words(line).stream()
            .map(word -> word.replace("@", folder.resolve("file").toString()))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @MethodSource("rows")
  void givesTheSameOutputAndExitCode(Row row) {
    Outcome outcome = run(row.line(), row.input());
    assertThat(outcome.exit()).as(outcome.err()).isEqualTo(row.exit());
    assertThat(outcome.out()).isEqualTo(row.output());
    if (row.line().contains("--html")) {
      assertThat(folder.resolve("file")).content().startsWith("<!DOCTYPE");
    }
  }

  @ParameterizedTest
  @MethodSource("answeringRows")
  void theCommonOptionsWorkBeforeAndAfterTheCommand(Row row) {
    for (String option :
        List.of(
            "--impl fast",
            "--impl NAIVE",
            "--progress",
            "--no-progress",
            "--no-limit",
            "--encoding windows-1252",
            "--threads 2")) {
      assertThat(run(row.line() + " " + option, row.input()).out())
          .as(option)
          .isEqualTo(row.output());
      assertThat(run(option + " " + row.line(), row.input()).out())
          .as(option)
          .isEqualTo(row.output());
    }
    assertThat(run("--output @ " + row.line(), row.input()).out()).isEmpty();
    assertThat(folder.resolve("file")).content().isEqualTo(row.output());
    for (String option : List.of("-h", "--help", "-V", "--version")) {
      String expected = option.contains("h") ? "\nUsage:\n" : "countout 1.";
      assertThat(run(row.line() + " " + option, "").answer()).contains(expected);
      assertThat(run(option + " " + row.line(), "").answer()).contains(expected);
    }
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boj-2164 --seed 1 --cases 1 --time-limit 1.5 --max-size 9 -- echo 4   | 0 | of the 1.5 s allowed
          boj-2164 --seed 1 --cases 1 --time-limit 2s --progress echo 4         | 0 | of the 2 s allowed
          BALLOONS --seed 1 --cases 2 --save @ --jobs 2 --no-sanitize -- echo 1 | 1 | WA (wrong answer) on case 1 of 2, seed 1
          cses-2162 --cases 1 -- printf %s\\n 2 4 6 1 5 3 7                      | 0 | AC (accepted)
          cses-2162 --cases 1 --strict -- printf %s\\n 2 4 6 1 5 3 7             | 1 | PE (
          boj-2164 --seed 1 --cases 3 --keep-going --json @ -- echo 4           | 1 | It passed 1 of 3 cases
          boj-2164 --seed 1 --cases 3 --csv @ -- echo 4                         | 1 | WA (wrong answer) on case 2 of 3
          boj-1168 --suite src/test/resources/stored/1.2.0/suites/boj-1168 -- false | 1 | RE (runtime error) on case 1 of 3
          boj-2164 --time-limit 2d -- echo 4                                    | 2 | --time-limit: found "2d"
          """)
  void judgeGivesTheSameVerdictAndExitCode(String line, int exit, String words) {
    Outcome outcome = run("judge " + line, "");
    assertThat(outcome.exit()).as(outcome.err()).isEqualTo(exit);
    assertThat(outcome.out() + outcome.err()).contains(words);
  }
}
