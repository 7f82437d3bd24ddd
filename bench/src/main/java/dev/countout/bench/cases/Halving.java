package dev.countout.bench.cases;

import java.util.stream.IntStream;

/** The order in which a shrinker tries smaller numbers. */
public final class Halving {
  private Halving() {}

  /**
   * Returns {@code least}, and then numbers that close in on {@code value} from below by halves.
   */
  public static IntStream below(int value, int least) {
    return IntStream.iterate(value - least, gap -> gap > 0, gap -> gap / 2).map(gap -> value - gap);
  }
}
