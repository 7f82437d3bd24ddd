package dev.countout.problems.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.problems.ProblemText;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests reading each kind of layout strictly and leniently, and writing it. In the tables, a slash
 * is a line end.
 */
class FormTest {
  private static final String PAIR =
      "input: N M | requires: 1 <= M <= N | answer: josephus {N} 2 --at {M} | limits: N <= 10^15; ";
  private static final Map<String, String> FILES =
      Map.of(
          "counted", PAIR + "T <= 2 | cases: counted by T",
          "zeros", PAIR + "cases <= 2 | cases: until zeros",
          "rows",
              PAIR.replace("N M", "N M / N lines of name card")
                  + "letters(name) <= 3; 1 <= |card| <= 9 | cases: until end",
          "names",
              "input: N / N lines of name | limits: 1 <= N <= 9; letters(name) <= 3 | answer: josephus {N} 2");

  private static Input lenient(String form, String text) {
    return ProblemText.parse(FILES.get(form)).parse(text.replace('/', '\n'));
  }

  private static Input strict(String name, String text) {
    Form form = ProblemText.parse(FILES.get(name)).form();
    List<Values> cases = new ArrayList<>();
    FormReader.strict(form, Source.of(text.replace('/', '\n')), form.sizes().max())
        .forEach(cases::add);
    return new Input(form, cases);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          counted | 2/1000000000000000 7/3 3/ | 2 1000000000000000, 7; 03 3
          zeros   | 5 2/3 3/0 0/              | 5 2//3 3
          zeros   | 5 2/0 0/                  | 5 2 0
          rows    | 2 1/Al -9/Bo 1/1 1/C 2/   | 2 1 Al -9 Bo +1//1 1 C 2
          names   | 2/Al/Bo/                  | 2//  Al/Bo
          """)
  void looseInputIsReadLenientlyAndWrittenInStrictForm(String form, String legal, String loose) {
    assertThat(lenient(form, loose).text()).isEqualTo(legal.replace('/', '\n'));
    assertThat(strict(form, legal).text()).isEqualTo(legal.replace('/', '\n'));
    assertThatThrownBy(() -> strict(form, loose)).isInstanceOf(BadInput.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          counted | 3/1 1/1 1/1 1/   | expected T, a whole number from 1 to 2
          zeros   | 1 1/1 1/1 1/0 0/ | at most 2 cases
          zeros   | 1 1/             | found the end of the input, expected N
          rows    | 1 1/Al 10/       | from -9 to 9
          names   | 1/Alan/          | at most 3 ASCII letters
          names   | 1/Zoë/           | at most 3 ASCII letters
          """)
  void onlyTheStrictReaderEnforcesTheLimits(String form, String text, String message) {
    assertThat(lenient(form, text).cases()).isNotEmpty();
    assertThatThrownBy(() -> strict(form, text)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          counted | 2/3 1/3 4  | line 3, column 3: found "4", expected M, a whole number from 1 to 3
          counted | 2/3 1      | found the end of the input, expected N
          zeros   | 0 3        | expected 0, since
          zeros   | 0 0/3 1    | nothing more
          rows    | 2 1/Al 1   | expected name 2 of 2
          """)
  void theLenientReaderStillEnforcesRequiredConditions(String form, String text, String message) {
    assertThatThrownBy(() -> lenient(form, text)).hasMessageContaining(message);
  }
}
