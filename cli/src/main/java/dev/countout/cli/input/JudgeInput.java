package dev.countout.cli.input;

import dev.countout.cli.shell.HeapAdvice;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Permutation;
import java.util.Optional;

/** One of the three judges' inputs, told apart by its shape. */
public sealed interface JudgeInput {
  /**
   * Two numbers.
   *
   * @param game the Josephus game of that N and K
   */
  record Pair(Josephus game) implements JudgeInput {}

  /**
   * N and then N numbers.
   *
   * @param balloons the numbers as notes
   * @param deck the numbers as cards, if they can be read that way too
   */
  record Counted(Balloons balloons, Optional<Deck> deck) implements JudgeInput {}

  /** Reads a text. A 1 alone on its line, and then one more number, is a single balloon. */
  static JudgeInput read(Numbers numbers, HeapAdvice heap) {
    Token first = numbers.next();
    Token second = numbers.next();
    boolean singleBalloon = first.longOrNone() == 1 && second.line() > first.line();
    if (!numbers.hasMore() && !singleBalloon) {
      return new Pair(Josephus.of(first.asCount("N"), second.asStep()));
    }
    heap.addPerValue(Lists.BYTES_PER_VALUE);
    Balloons balloons = Lists.balloons(first, second, numbers, heap);
    return new Counted(balloons, asDeck(balloons));
  }

  private static Optional<Deck> asDeck(Balloons balloons) {
    Permutation.Builder cards = Permutation.builder(balloons.size());
    for (int position = 1; position <= balloons.size(); position++) {
      if (!cards.offer(balloons.note(position))) {
        return Optional.empty();
      }
    }
    return balloons.size() < Deck.MIN_SIZE ? Optional.empty() : Optional.of(Deck.of(cards.build()));
  }
}
