package dev.countout.core;

import static dev.countout.core.ArgumentAssertions.assertIllegalArgument;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.countout.contract.Allocation;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BalloonsTest {
  @Test
  void holdsItsOwnCopyOfTheNotes() {
    int[] notes = IntStream.rangeClosed(1, 1000).map(note -> -note).toArray();
    Balloons balloons = Balloons.of(notes).withFirstOut(1000);
    notes[0] = 5;
    assertThat(IntStream.rangeClosed(1, balloons.size())).allMatch(b -> balloons.note(b) == -b);
    assertThat(balloons.size()).isEqualTo(1000);
    assertThat(balloons.firstOut()).isEqualTo(1000);
  }

  @Test
  void exceptionMessagesShowTheBadValue() {
    assertIllegalArgument("balloon 2 must not be 0", () -> Balloons.of(1, 0));
    assertIllegalArgument("not 0", Balloons::of);
    assertIllegalArgument("not 1000000001", () -> Balloons.builder(Balloons.MAX_SIZE + 1));
    assertIllegalArgument("from 1 to 2, not 3", () -> Balloons.of(1, 1).withFirstOut(3));
    assertIllegalArgument("from 1 to 2, not 0", () -> Balloons.of(1, 1).note(0));
  }

  @Test
  void theBuilderRequiresExactlyTheDeclaredNumberOfNotes() {
    assertThatIllegalStateException().isThrownBy(() -> Balloons.builder(2).add(1).build());
    assertThatIllegalStateException().isThrownBy(() -> Balloons.builder(1).add(1).add(1));
  }

  @Test
  void theBuilderDoesNotAllocateTheDeclaredSizeInAdvance() {
    long bytes = Allocation.of(() -> Balloons.builder(Balloons.MAX_SIZE).add(1).add(2));
    assertThat(bytes).isLessThan(1000);
  }

  @Test
  void theBuilderMakesNoSecondCopy() {
    int[] notes = IntStream.rangeClosed(1, 100_000).toArray();
    assertThat(Allocation.of(() -> Balloons.of(notes))).isLessThan(4L * notes.length * 6 / 5);
  }

  @Test
  void theMeanNoteIsCapped() {
    assertThat(Balloons.of(Integer.MIN_VALUE, -2, 3).meanNote(10)).isEqualTo(5);
  }
}
