package dev.countout.queries.io;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SinkTest {
  @Test
  void writesNumbersOfEveryLengthAsTheJdkDoes() {
    IntStream powers =
        IntStream.iterate(1, p -> p * 10).limit(10).flatMap(p -> IntStream.of(p - 1, p));
    IntStream everyHalf = IntStream.range(0, 10_000).map(half -> half * 10_001);
    IntStream random = new Random(1).ints(30_000, 0, Integer.MAX_VALUE).map(v -> v >> v % 31);
    int[] values = IntStream.concat(powers, IntStream.concat(everyHalf, random)).toArray();
    String expected = IntStream.of(values).mapToObj(v -> ", " + v).collect(joining());
    assertThat(Sink.capture(out -> IntStream.of(values).forEach(v -> out.text(", ").number(v))))
        .isEqualTo(expected);
    assertThat(Sink.capture(out -> writeInBatches(values, ' ' << 8 | ',', out)))
        .isEqualTo(expected);
    assertThat(Sink.capture(out -> writeInBatches(values, ' ', out)))
        .isEqualTo(expected.replace(",", ""));
  }

  private static void writeInBatches(int[] values, int separator, Sink out) {
    for (int from = 0; from < values.length; from += Sink.MAX_NUMBERS) {
      int count = Math.min(Sink.MAX_NUMBERS, values.length - from);
      out.numbers(separator, Arrays.copyOfRange(values, from, from + count), count);
    }
  }

  @Test
  void aClosedPipeIsRecognisedFromAGermanMessage() {
    OutputStream german =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("Die Pipe wird gerade geschlossen");
          }
        };
    assertThatThrownBy(new Sink(german, "output").text("1")::flush)
        .isInstanceOf(OutputClosed.class);
  }
}
