package dev.countout.problems.compare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputsTest {
  private static Output output(String text) {
    return Output.of(text.replace('/', '\n').replace('~', '\r'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <2, 1>/       | <2, 1>        | AC | AC
          <2, 1>/       | '<2, 1> ~//'  | AC | AC
          <2, 1>/       | ' <2, 1>'     | PE | AC
          <2, 1>/       | <2,1>/        | PE | PE
          <2, 1>/       | 2/1/          | PE | PE
          <2, 1>/       | <2, -1>/      | WA | WA
          <2, 1>/       | <2, 1, 3>/    | WA | WA
          <2, 1>/       | <21>/         | WA | WA
          <2, 1>/       | ''            | WA | WA
          2 1/          | 2/1/          | PE | AC
          21/           | 2~1/          | WA | WA
          2/1/          | 2~/1~/        | AC | AC
          a:/b/         | 'a: /b/'      | PE | AC
          1 0/          | 1.0/          | WA | WA
          Sam 3/        | Tom 3/        | WA | WA
          지은/         | 민수/         | WA | WA
          지은/         | ''            | WA | WA
          ?/            | ''            | WA | WA
          किरण/         | करण/          | WA | WA
          😀 Bo/        | 😎 Bo/        | WA | WA
          지은 민수/    | 지은、민수/   | PE | PE
          Case 1: 3/    | Case #1: 3/   | PE | PE
          """)
  void givesTheVerdictsThatJudgesGive(String right, String printed, String exact, String lenient) {
    assertThat(verdict(right, printed, true)).isEqualTo(exact);
    assertThat(verdict(right, printed, false)).isEqualTo(lenient);
  }

  private static String verdict(String right, String printed, boolean exact) {
    return switch (new Outputs(", ").match(output(right), output(printed), exact)) {
      case SAME, OTHER_SPACING -> "AC";
      case OTHER_LAYOUT -> "PE";
      case OTHER_VALUES -> "WA";
    };
  }

  @ParameterizedTest
  @CsvSource({"n = 7/1 2/, true", "7 1 2/, false", "1 2/7/, false", "7/1 3/, false"})
  void detectsARightAnswerAfterOtherLines(String printed, boolean endsWithRightOutput) {
    assertThat(Outputs.endsWithRightOutput(output("1 2/"), output(printed)))
        .isEqualTo(endsWithRightOutput);
  }
}
