package dev.countout.queries.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Permutation;
import dev.countout.queries.io.Sink;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests each format. In the table, a slash is a line end. */
class WritersTest {
  private static String written(Format format, Labels labels, Consumer<AnswerWriter> answer) {
    return Sink.capture(
            sink -> answer.accept(new AnswerWriter(sink, format, Layout.ANGLED, labels, null)))
        .replace('\n', '/');
  }

  private static void order(AnswerWriter writer) {
    writer.seats("order").addAll(Permutation.of(2, 1, 3)).close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          JUDGE | <2, 1, 3>         | 3          | (1 2)(3)               | n,k/5,2/
          PLAIN | 2 1 3             | 3          | (1 2)(3)               | 5 2/
          LINES | 2/1/3             | 3          | (1 2)/(3)              | 5 2/
          JSON  | {"order":[2,1,3]} | {"seat":3} | {"cycles":[[1,2],[3]]} | {"rows":[[5,2]]}/
          """)
  void eachFormatHasItsOwnPunctuation(
      Format format, String list, String seat, String cycles, String table) {
    assertThat(written(format, Labels.NUMBERS, WritersTest::order)).isEqualTo(list);
    assertThat(written(format, Labels.NUMBERS, writer -> writer.seat(BigInteger.valueOf(3))))
        .isEqualTo(seat);
    assertThat(written(format, Labels.NUMBERS, writer -> writer.cycles(Permutation.of(2, 1, 3))))
        .isEqualTo(cycles);
    String rows =
        Sink.capture(
            sink -> {
              RowWriter writer = new RowWriter(sink, format, List.of("n", "k"));
              ListWriter row = writer.row();
              row.add(5);
              row.add(2);
              row.close();
              writer.close();
            });
    assertThat(rows.replace('\n', '/')).isEqualTo(table);
  }

  @Test
  void seatsGetTheirLabels() {
    assertThat(written(Format.PLAIN, new Labels(0, List.of()), WritersTest::order))
        .isEqualTo("1 0 2");
    assertThat(written(Format.JSON, new Labels(1, List.of("A\"", "Bo", "Cy")), WritersTest::order))
        .isEqualTo("{\"order\":[\"Bo\",\"A\\\"\",\"Cy\"]}");
  }
}
