package dev.countout.core;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A sequence of (2,K)-shuffles of a deck that starts in order, with card 1 on top.
 *
 * <p>A (2,K)-shuffle lifts the bottom 2^K cards to the top. Then, K times, it lifts the bottom half
 * of the packet last lifted to the top. It needs K ≥ 1 and 2^K &lt; N.
 */
public final class Shuffles {
  private final int size;
  private final List<Integer> ks;
  private final long times;

  private Shuffles(int size, List<Integer> ks, long times) {
    this.size = size;
    this.ks = ks;
    this.times = times;
  }

  /**
   * Returns these shuffles, done once, of a deck of {@code size} cards. There must be at least one
   * K, and each is from 1 to {@link Deck#largestK}.
   */
  public static Shuffles of(int size, int... ks) {
    int largest = Deck.largestK(size);
    List<Integer> copy = Arrays.stream(ks).boxed().toList();
    if (copy.isEmpty()) {
      throw new IllegalArgumentException("there must be at least one K");
    }
    for (int k : copy) {
      Bounds.require("with " + size + " cards, K", k, 1, largest);
    }
    return new Shuffles(size, copy, 1);
  }

  /** Returns the same Ks with the whole sequence done {@code times} ≥ 0 times over. */
  public Shuffles withTimes(long times) {
    Bounds.require("the number of times", times, 0, Long.MAX_VALUE);
    return new Shuffles(size, ks, times);
  }

  /** Returns N, the number of cards. */
  public int size() {
    return size;
  }

  /** Returns the K of each shuffle in one round of the sequence, as an unmodifiable list. */
  public List<Integer> ks() {
    return ks;
  }

  /** Returns how many times the sequence is done. */
  public long times() {
    return times;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Shuffles that
        && size == that.size
        && ks.equals(that.ks)
        && times == that.times;
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, ks, times);
  }

  /** Returns the shuffles in the form {@code Shuffles[5 cards, Ks [2, 1], times 1]}. */
  @Override
  public String toString() {
    return "Shuffles[" + size + " cards, Ks " + ks + ", times " + times + "]";
  }
}
