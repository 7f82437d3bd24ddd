package dev.countout.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.cli.Outcome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandRunnerTest {
  /** Each pair of command lines must give the same outcome. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          josephus 7 --impl naive 3                 | --impl naive josephus 7 3
          josephus 7 --steps=-1,2 --format=plain    | josephus 7 --steps -1,2 --format PLAIN
          balloons 2 -1 -1_0                        | balloons -- 2 -1 -10
          josephus 7 3 --survivor=false             | josephus 7 3
          josephus 7 3 --survivor=TRUE              | josephus 7 3 --at 7
          --format json josephus 7 3 --format lines | josephus 7 3 --format lines
          josephus -h                               | --help josephus
          -V                                        | table --version
          """)
  void equivalentCommandLinesGiveTheSameAnswer(String one, String other) {
    assertThat(Outcome.of(one).answer()).isNotEmpty().isEqualTo(Outcome.of(other).answer());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --impl fast --impl naive      | --impl is given twice
          in.txt josephus               | must come after the command
          """)
  void errorsNameTheMistake(String line, String message) {
    Outcome.of(line).assertFailed(2, message);
  }
}
