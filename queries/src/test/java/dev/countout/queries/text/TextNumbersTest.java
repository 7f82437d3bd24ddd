package dev.countout.queries.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileOpener;
import dev.countout.queries.io.FileUses;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.Source;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests reading input in the forms in which people type, paste and save it. */
class TextNumbersTest {
  private static final List<Long> BALLOONS = List.of(5L, 3L, 2L, 1L, -3L, -1L);

  private final List<String> notes = new ArrayList<>();

  private Source source(InputStream in) {
    Monitor monitor =
        new Monitor() {
          @Override
          public void note(String message) {
            notes.add(message);
          }
        };
    return new FileOpener(UTF_8, monitor, new FileUses()).standardInput(in, new File(""));
  }

  /** Reads every number, none of which may be 0. */
  private static List<Long> all(Numbers numbers) {
    List<Long> values = new ArrayList<>();
    while (numbers.hasMore()) {
      values.add(numbers.nextWithin("a number", -Long.MAX_VALUE, Long.MAX_VALUE));
      if (values.get(values.size() - 1) == 0) {
        throw numbers.current().unexpected("no zero");
      }
    }
    return values;
  }

  private List<Long> read(byte[] bytes, int maxBytes) {
    return all(TextNumbers.openGame(source(inSmallReads(bytes, maxBytes))));
  }

  private List<Long> read(String text) {
    return read(text.getBytes(UTF_8), Integer.MAX_VALUE);
  }

  private static void assertRefused(Runnable reading, String... words) {
    assertThatThrownBy(reading::run).isInstanceOf(BadInput.class).hasMessageContainingAll(words);
  }

  /** Returns a stream that gives at most {@code maxBytes} bytes for each read, as a pipe may do. */
  private static InputStream inSmallReads(byte[] bytes, int maxBytes) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, Math.min(length, maxBytes));
      }
    };
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "5\r\n3 2 1 -3 -1\r\n",
        "5\r3\t2  1 -3\u2028-1",
        "\n5\n\n3\n2\n1\n-3\n-1\n\n",
        "5\n3\u00a02\u200b 1\u3000−3\u00a0–1\n",
        "５\n＋３，２，１，－３，－１",
        "+5 03 2.0 1.00 -3 -01",
        "\"5\";;\n['3', '2', (1), <-3>, {-1}]",
        "Sample input 1:\n# a comment\n예제 입력 😀\n5\n3 2 1 -3 -1"
      })
  void givesTheNumbersOfTheCleanInput(String text) {
    assertThat(read(text)).isEqualTo(BALLOONS);
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      byte[] marked = ("\ufeff" + text).getBytes(charset);
      assertThat(read(marked, Integer.MAX_VALUE)).isEqualTo(BALLOONS);
      assertThat(read(marked, 1)).isEqualTo(BALLOONS);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"order\":[2,1,3]}",
        "{ \"order\" : [\r\n 2,\n \"1\", 3,]\n}\n",
        "{\"order\":[2,1,3",
        "{2, 1, 3}"
      })
  void anOrderMayBeJson(String text) {
    assertThat(all(TextNumbers.openOrder(Source.of(text)))).containsExactly(2L, 1L, 3L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"turns\":[2,1,3]}",
        "{\"order\":[2,1],\"more\":3}",
        "{\"order\":[2,1]} 3",
        "{\"order\":[[1]]}"
      })
  void otherJsonIsRejected(String text) {
    assertRefused(() -> all(TextNumbers.openOrder(Source.of(text))), "line 1", "JSON with one key");
  }

  @Test
  void titlesAreQuotedInANote() {
    assertThat(read("Input\u001b[2J\n7 3")).containsExactly(7L, 3L);
    assertThat(notes).containsExactly("skipped the title \"Input\\u001b[2J\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n = 7, k = 3",
        "K=3\nN=7\n",
        "Input: n = 7, k = 3\u001a",
        "7 3\r\n\u001a",
        "7 03",
        "7 0003",
        "7  003",
        "7\t003",
        "7\n003",
        " 007 3"
      })
  void labelsAndZerosThatCannotBeThousandsAreRead(String text) {
    assertThat(read(text)).containsExactly(7L, 3L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1.000 3       | "1.000" could be 1000, or 1
          7 3.500       | "3.500" could be 3500, or a fraction
          2,500 7       | "2,500" could be 2500, or 2 and 500
          Title/2'500 7 | line 2, column 1
          1 005         | 1005, or 1 and 5
          N = 5/4 1 2   | "N = 5" could be a title to skip, or the input "5"
          """)
  void aTextWithTwoReadingsIsRefused(String text, String message) {
    assertRefused(() -> read(text.replace('/', '\n')), message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"7,30", "7,3000", "7, 300", "1000,300"})
  void aCommaThatCannotBeAThousandsSeparatorSeparatesNumbers(String text) {
    assertThat(read(text)).hasSize(2).isEqualTo(read(text.replace(',', ' ')));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ff", "80", "c0b1", "e282", "eda080", "f4908080", "00"})
  void invalidUtf8IsReportedWithItsLine(String hex) {
    assertRefused(
        () -> read(HexFormat.of().parseHex("370a20" + hex), 99),
        "line 2, column 2",
        "not valid text");
  }

  @ParameterizedTest
  @ValueSource(strings = {"00d8", "00dc3300", "33"})
  void invalidUtf16IsReportedWithItsLine(String hex) {
    assertRefused(
        () -> read(HexFormat.of().parseHex("fffe37000a00" + hex), 99), "line 2", "not valid text");
  }

  @Test
  void numbersOfEveryLengthCrossEveryBufferBoundary() {
    Random random = new Random(1);
    int[] values = random.ints(3000).map(v -> v >> random.nextInt(31) | 1).toArray();
    String text =
        IntStream.of(values)
            .mapToObj(note -> List.of(" ", " ", "\n", "\r\n").get(random.nextInt(4)) + note)
            .collect(joining("", "3000 ", ""));
    List<Long> expected =
        IntStream.concat(IntStream.of(3000), IntStream.of(values)).asLongStream().boxed().toList();
    for (int maxBytes : new int[] {1, 13, 14, 29, 1 << 16}) {
      assertThat(read(text.getBytes(UTF_8), maxBytes)).isEqualTo(expected);
    }
  }

  @Test
  void lineAndColumnAreCorrectFarIntoAFile() {
    String text = "90000\n" + "1 22 333\n".repeat(20_000) + "７ 12345678 0 1 1 1 1 1 1 1 1\n";
    assertRefused(() -> read(text), "line 20002, column 12: found \"0\"");
  }
}
