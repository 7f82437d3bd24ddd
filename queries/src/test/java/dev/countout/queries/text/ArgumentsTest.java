package dev.countout.queries.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.queries.io.BadInput;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest {
  private static final Option FLAG = Option.flag("--flag", "");
  private static final Option VALUE = Option.withValue("--value", "V", "");
  private static final Option CHOICE =
      Option.withValue("--choice", "C", "").withChoices("fast", "naive");
  private static final Option MANY = Option.withValue("--many", "M", "").repeatable();

  private static Arguments parse(String line) {
    return Arguments.parse(
        List.of(line.split(" ", -1)), List.of(FLAG, VALUE, CHOICE, MANY, Arguments.HELP));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7 --value a 3       | --value=[a] [7, 3]
          --value=-1,2        | --value=[-1,2] []
          --value -1,2        | --value=[-1,2] []
          --choice NAIVE      | --choice=[naive] []
          --many a --many=b   | --many=[a, b] []
          --flag=TRUE         | --flag=[] []
          --flag=false -1 -   | [-1, -]
          -- --flag           | [--flag]
          -h                  | --help=[] []
          """)
  void wordsAreSortedIntoOptionsAndOperands(String line, String sorted) {
    Arguments arguments = parse(line);
    String options =
        arguments.options().stream()
            .map(option -> option.name() + "=" + arguments.values(option) + " ")
            .collect(joining());
    assertThat(options + arguments.operands()).isEqualTo(sorted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --value             | --value needs a value
          --value --flag      | --value needs a value
          --flag=maybe        | --flag takes no value
          --value a --value b | --value is given twice
          --choice quick      | expected fast or naive
          """)
  void errorsNameTheMistake(String line, String message) {
    assertThatThrownBy(() -> parse(line))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"1e3, 1000", "10^3, 1000", "1_000, 1000", "+7, 7", "７, 7"})
  void anArgumentMayUseShorthand(String argument, long value) {
    assertThat(Token.ofArgument("argument 1", argument).longOrNone()).isEqualTo(value);
  }
}
