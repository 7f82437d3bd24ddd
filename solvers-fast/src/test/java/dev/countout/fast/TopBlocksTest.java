package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopBlocksTest {
  /**
   * The ranks are either uniformly random, or all at one end of the circle. Ranks at one end empty
   * whole blocks, and can drive a byte counter to its highest value.
   */
  @ParameterizedTest
  @CsvSource({
    "1, 6, any",
    "4096, 6, any",
    "4096, 6, first",
    "70001, 11, any",
    "70001, 11, first",
    "70001, 11, last"
  })
  void findsTheSameBlockAndRankAsALinearScan(int size, int shift, String ranks) {
    Random random = new Random(size);
    Bitmap seats = new Bitmap(size);
    int[] live =
        IntStream.range(0, Level.blocks(size, shift))
            .map(block -> seats.liveIn(block, shift))
            .toArray();
    TopBlocks top = new TopBlocks(seats, shift);
    for (int left = size; left > 0; ) {
      int[] batch = new int[Math.min(left, Removals.BATCH)];
      int[] expected = new int[batch.length];
      for (int i = 0; i < batch.length; i++, left--) {
        batch[i] =
            ranks.equals("any") ? random.nextInt(left) : ranks.equals("first") ? 0 : left - 1;
        int block = 0;
        int rank = batch[i];
        for (; rank >= live[block]; block++) {
          rank -= live[block];
        }
        live[block]--;
        expected[i] = (block << shift) + rank;
      }
      top.descend(batch, batch.length);
      assertThat(batch).isEqualTo(expected);
    }
  }
}
