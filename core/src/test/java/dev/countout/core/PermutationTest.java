package dev.countout.core;

import static dev.countout.core.ArgumentAssertions.assertIllegalArgument;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.countout.contract.Allocation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PermutationTest {
  private static final Permutation SAMPLE = Permutation.of(3, 6, 2, 7, 5, 1, 4);

  @Test
  void hasValueSemanticsAndCheckedPositions() {
    Permutation same = Permutation.of(3, 6, 2, 7, 5, 1, 4);
    assertThat(SAMPLE).isEqualTo(same).hasSameHashCodeAs(same).hasToString("[3, 6, 2, 7, 5, 1, 4]");
    assertThat(SAMPLE).isNotEqualTo(SAMPLE.inverse()).doesNotHaveSameHashCodeAs(SAMPLE.inverse());
    assertThat(SAMPLE.get(7)).isEqualTo(4);
    assertIllegalArgument("from 1 to 7, not 8", () -> SAMPLE.get(8));
  }

  @Test
  void invertsAndAppliesToAnyList() {
    assertThat(SAMPLE.inverse().stream()).containsExactly(6, 3, 1, 7, 5, 2, 4);
    assertThat(Permutation.of(2, 3, 1).applyTo(List.of("a", "b", "c")))
        .containsExactly("b", "c", "a");
    assertIllegalArgument("expected 7 items, but got 1", () -> SAMPLE.applyTo(List.of("a")));
  }

  @Test
  void cyclesBeginWithTheirLeastMember() {
    List<int[]> cycles = new ArrayList<>();
    SAMPLE.forEachCycle(cycles::add);
    assertThat(cycles).containsExactly(new int[] {1, 3, 2, 6}, new int[] {4, 7}, new int[] {5});
  }

  @Test
  void thePeriodCanBeTooLargeForALong() {
    int[] primes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};
    Permutation.Builder builder = Permutation.builder(IntStream.of(primes).sum());
    int placed = 0;
    for (int length : primes) {
      for (int i = 1; i <= length; i++) {
        builder.add(placed + i % length + 1);
      }
      placed += length;
    }
    assertThat(builder.build().period()).isEqualTo(new BigInteger("32589158477190044730"));
    assertThat(SAMPLE.period()).isEqualTo(4);
  }

  @Test
  void powerAppliesThePermutationRepeatedly() {
    assertThat(SAMPLE.power(0)).isEqualTo(Permutation.of(1, 2, 3, 4, 5, 6, 7));
    assertThat(SAMPLE.power(2)).isEqualTo(Permutation.of(2, 1, 6, 4, 5, 3, 7));
    assertThat(SAMPLE.power(Long.MAX_VALUE)).isEqualTo(SAMPLE.inverse());
    assertIllegalArgument("not -1", () -> SAMPLE.power(-1));
  }

  @Test
  void theBuilderTakesEachValueOnce() {
    assertIllegalArgument("2 appears twice", () -> Permutation.of(2, 2));
    assertIllegalArgument("from 1 to 2, not 3", () -> Permutation.of(1, 3));
    assertIllegalArgument("from 1 to 2, not 0", () -> Permutation.of(0, 1));
    assertIllegalArgument("not 0", Permutation::of);
    assertThatIllegalStateException().isThrownBy(() -> Permutation.builder(9).add(2).build());
    assertThatIllegalStateException().isThrownBy(() -> Permutation.builder(9).build());
    assertThat(Permutation.builder(9).add(2).add(1).build()).isEqualTo(Permutation.of(2, 1));
  }

  @Test
  void theBuilderAcceptsValuesOnSeveralBitSetPagesAndMakesNoSecondCopy() {
    int[] values = IntStream.rangeClosed(1, 1 << 17).toArray();
    assertThat(Permutation.of(values).size()).isEqualTo(values.length);
    assertThat(Allocation.of(() -> Permutation.of(values))).isLessThan(4L * values.length * 5 / 4);
  }
}
