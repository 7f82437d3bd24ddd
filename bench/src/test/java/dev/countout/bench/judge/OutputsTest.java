package dev.countout.bench.judge;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <2, 1>        | AC
          '<2, 1> ~//'  | AC
          ' <2, 1>'     | PE
          <2,1>/        | PE
          2/1/          | PE
          <2, -1>/      | WA
          <2, 1, 3>/    | WA
          <21>/         | WA
          ''            | WA
          """)
  void givesTheVerdictsThatJudgesGive(String printed, Verdict verdict) {
    assertThat(Outputs.verdict("<2, 1>\n", printed.replace('/', '\n').replace('~', '\r')))
        .isEqualTo(verdict);
  }
}
