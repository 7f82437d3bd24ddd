package dev.countout.cli;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.countout.core.Balloons;
import dev.countout.naive.NaiveSolvers;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests reading input in the forms in which people type, paste and save it. */
class ReadingTest {
  /** Returns a stream that gives at most {@code maxBytes} bytes for each read, as a pipe may do. */
  static InputStream inSmallReads(byte[] bytes, int maxBytes) {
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
  void givesTheAnswerOfTheCleanInput(String text) {
    assertThat(Outcome.of("balloons", text).answer()).isEqualTo("1 4 5 3 2");
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      byte[] marked = ("\ufeff" + text).getBytes(charset);
      assertThat(Outcome.of("", marked).answer()).isEqualTo("1 4 5 3 2");
      assertThat(Outcome.of("balloons", inSmallReads(marked, 1)).answer()).isEqualTo("1 4 5 3 2");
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
    assertThat(Outcome.of("find-step", text).answer()).isEqualTo("2");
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
    Outcome.of("find-step", text).assertFailed(2, "line 1", "JSON with one key");
  }

  @Test
  void titlesAreQuotedInANote() {
    assertThat(Outcome.of("", "Input\u001b[2J\n7 3").err())
        .isEqualTo("note: skipped the title \"Input\\u001b[2J\"\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"7,30", "7,3000", "7, 300", "1000,300"})
  void aCommaThatCannotBeAThousandsSeparatorSeparatesNumbers(String text) {
    Outcome outcome = Outcome.of("", text);
    assertThat(outcome.exit()).as(outcome.err()).isZero();
    assertThat(outcome).isEqualTo(Outcome.of("", text.replace(',', ' ')));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ff", "80", "c0b1", "e282", "eda080", "f4908080", "00"})
  void invalidUtf8IsReportedWithItsLine(String hex) {
    Outcome.of("", HexFormat.of().parseHex("370a20" + hex))
        .assertFailed(2, "line 2, column 2", "not valid text");
  }

  @ParameterizedTest
  @ValueSource(strings = {"00d8", "00dc3300", "33"})
  void invalidUtf16IsReportedWithItsLine(String hex) {
    Outcome.of("", HexFormat.of().parseHex("fffe37000a00" + hex))
        .assertFailed(2, "line 2", "not valid text");
  }

  @Test
  void notesOfEveryLengthCrossEveryBufferBoundary() {
    Random random = new Random(1);
    int[] notes = random.ints(3000).map(v -> v >> random.nextInt(31) | 1).toArray();
    String text =
        IntStream.of(notes)
            .mapToObj(note -> List.of(" ", " ", "\n", "\r\n").get(random.nextInt(4)) + note)
            .collect(joining("", "3000 ", ""));
    String expected =
        NaiveSolvers.create().balloons().order(Balloons.of(notes)).toPermutation().stream()
            .mapToObj(Integer::toString)
            .collect(joining(" "));
    for (int maxBytes : new int[] {1, 13, 14, 29, 1 << 16}) {
      assertThat(Outcome.of("balloons", inSmallReads(text.getBytes(UTF_8), maxBytes)).answer())
          .isEqualTo(expected);
    }
  }

  @Test
  void lineAndColumnAreCorrectFarIntoAFile() {
    String text = "90000\n" + "1 22 333\n".repeat(20_000) + "７ 12345678 0 1 1 1 1 1 1 1 1\n";
    Outcome.of("balloons", text).assertFailed(2, "line 20002, column 12: found \"0\"");
  }
}
