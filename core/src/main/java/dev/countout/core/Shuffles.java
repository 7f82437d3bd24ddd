package dev.countout.core;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A sequence of (2,K)-shuffles, applied to a deck that starts sorted with card 1 on top.
 *
 * <p>A (2,K)-shuffle first lifts the bottom 2^K cards to the top, as one packet. It then makes K
 * more lifts, each of which moves the bottom half of the previous packet to the top. K must satisfy
 * K ≥ 1 and 2^K &lt; N.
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
   * Returns a sequence with one shuffle for each K in {@code ks}, applied once to a deck of {@code
   * size} cards. There must be at least one K, and each K must be from 1 to {@link Deck#largestK}.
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

  /** Returns a copy in which the whole sequence of Ks is applied {@code times} ≥ 0 times. */
  public Shuffles withTimes(long times) {
    Bounds.require("the number of times", times, 0, Long.MAX_VALUE);
    return new Shuffles(size, ks, times);
  }

  /** Returns N, the number of cards. */
  public int size() {
    return size;
  }

  /** Returns the K of each shuffle in one repetition of the sequence, as an unmodifiable list. */
  public List<Integer> ks() {
    return ks;
  }

  /** Returns the number of times that the sequence is applied. */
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
