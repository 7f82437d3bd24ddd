package dev.countout.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.fast.FastSolvers;
import dev.countout.problems.compare.Output;
import dev.countout.problems.form.Input;
import dev.countout.queries.WorkLimit;
import dev.countout.queries.io.Sink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code extra-text: yes}. In an output, ~ is a line end and ^ is the escape character. */
class ExtraTextTest {
  private static final String NUMBERS =
      "input: n k | limits: 1 <= n, k <= 9 | answer: josephus {n} {k}";
  private static final String NAMES =
      "input: uncounted n of name / k | limits: 1 <= n, k <= 9; 1 <= letters(name) <= 6 | answer: josephus {n} {k} --names {name}";

  private static boolean passes(String file, String text, String output) {
    Problem problem = ProblemText.parse(file + " | extra-text: yes");
    Input input = problem.parse(text);
    String right =
        Sink.capture(
            new ProblemSolver(problem, input, FastSolvers.create(), WorkLimit.fixed())::write);
    return problem
        .match(
            input,
            Output.of(right),
            Output.of(output.replace('~', '\n').replace('^', '\u001b')),
            false)
        .isRight();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Enter n (1 to 100): The survivor is number 4. | true
          4 survives after 6 rounds                     | false
          Survivor: -4                                  | false
          Survivor: −4                                  | false
          Survivor: ^[1m-^[0m4                          | false
          Round 6 - survivor - 4                        | true
          survivor-4                                    | true
          1-4                                           | true
          7 3 4                                         | true
          ^[1;32mSurvivor: 4^[0m                        | true
          4^(B^[m^[2K                                   | true
          1^[1m4                                        | false
          """)
  void oneNumber(String output, boolean isRight) {
    assertThat(passes(NUMBERS + " --survivor", "7 3", output)).isEqualTo(isRight);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Up to 9: [2, 4, 3, 1] | true
          2-4-3-1               | true
          4 2~2 4 3 1           | true
          9 seats 2 4 3 1       | true
          [0, 2, 4, 3, 1]       | false
          0 2 4 3 1             | false
          2 -4 3 1              | false
          4 3 1                 | false
          """)
  void aListIsWholeAndNotTheEndOfALongerOne(String output, boolean isRight) {
    assertThat(passes(NUMBERS, "4 2", output)).isEqualTo(isRight);
  }

  @Test
  void aNumberThatTheProblemPrintsBeforeTheListIsNoExtraValue() {
    assertThat(passes(NUMBERS + " | output: {n} {answer}", "4 2", "Here: 4 2 4 3 1")).isTrue();
    assertThat(passes(NUMBERS + " | output: {n} {answer}", "4 2", "Here: 5 2 4 3 1")).isFalse();
  }

  @Test
  void aNegativeAnswerNeedsItsSign() {
    String file =
        "input: k / uncounted n of a | limits: 1 <= n, k <= 9; -99 <= a <= 99 | answer: josephus {k} --names {a} --survivor";
    assertThat(passes(file, "1\n3 -4", "Last: -4")).isTrue();
    assertThat(passes(file, "1\n3 -4", "Last: 4")).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ada Bo Cy   | 获胜者是Cy。     | true
          Ada Bo Cy   | Cy가 이겼습니다  | true
          Ada Bo Cy   | ^[1mCy^[0m wins  | true
          Ada Bo Cy   | Cyrus wins       | false
          Zo Bo Zoë   | Zoë wins         | true
          가 나 민수  | 민수 wins        | true
          가 나 민수  | 민수가 이겼다    | false
          """)
  void anAsciiNameEndsAtAnyOtherCharacter(String names, String output, boolean isRight) {
    assertThat(passes(NAMES + " --survivor", names + "\n2", output)).isEqualTo(isRight);
  }
}
