package dev.countout.bench.cases;

import dev.countout.core.Deck;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The three judge problems, with the caps of Baekjoon Online Judge 1158, 2346 and 21315. */
public enum Problem {
  JOSEPHUS(1, 5000),
  BALLOONS(1, 1000),
  UNSHUFFLE(Deck.MIN_SIZE, 1000);

  private final int minSize;
  private final int judgeMaxSize;

  Problem(int minSize, int judgeMaxSize) {
    this.minSize = minSize;
    this.judgeMaxSize = judgeMaxSize;
  }

  public int minSize() {
    return minSize;
  }

  public int judgeMaxSize() {
    return judgeMaxSize;
  }

  public List<Shape> shapes() {
    return switch (this) {
      case JOSEPHUS -> JosephusCase.SHAPES;
      case BALLOONS -> BalloonCase.SHAPES;
      case UNSHUFFLE -> DeckCase.SHAPES;
    };
  }

  public List<Shape> legalShapes() {
    return shapes().stream().filter(Shape::legal).toList();
  }

  /** Returns the judge's sample, and then the inputs that expose common mistakes. */
  public List<Case> sampleAndTraps() {
    return switch (this) {
      case JOSEPHUS -> JosephusCase.SAMPLE_AND_TRAPS;
      case BALLOONS -> BalloonCase.SAMPLE_AND_TRAPS;
      case UNSHUFFLE -> DeckCase.SAMPLE_AND_TRAPS;
    };
  }

  /** Returns a few dozen of the least legal cases, by ascending N. */
  public Stream<Case> tinyCases() {
    return switch (this) {
      case JOSEPHUS -> JosephusCase.tiny();
      case BALLOONS -> BalloonCase.tiny();
      case UNSHUFFLE -> DeckCase.tiny();
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
