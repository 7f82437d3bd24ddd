package dev.countout.fast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BitmapTest {
  @Property(seed = "14", tries = 2000)
  void selectListsTheSetBitsInOrder(@ForAll long bits, @ForAll long mask) {
    for (long word : new long[] {bits, bits & mask, bits | mask}) {
      assertThat(
              IntStream.range(0, Long.bitCount(word))
                  .map(rank -> Bitmap.select(word, rank))
                  .toArray())
          .isEqualTo(BitSet.valueOf(new long[] {word}).stream().toArray());
    }
  }
}
