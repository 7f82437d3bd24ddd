package dev.countout.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The numbers 1 to N in some order, such as the seat that leaves at each turn, or the card at each
 * position. An instance takes 4 bytes per number.
 */
public final class Permutation {
  /** The number at each position. Position 1 is at index 0. */
  private final int[] values;

  private Permutation(int[] values) {
    this.values = values;
  }

  /**
   * Returns a permutation that holds a copy of {@code values}. Each number from 1 to N must appear
   * exactly once. Costs O(N).
   */
  public static Permutation of(int... values) {
    Builder builder = builder(values.length);
    for (int value : values) {
      builder.add(value);
    }
    return builder.build();
  }

  /**
   * Returns a builder for up to {@code maxSize} values. The size must be from 1 to {@link
   * Order#MAX_PLAYED}. If exactly {@code maxSize} values are added, {@link Builder#build} does not
   * copy them.
   */
  public static Builder builder(int maxSize) {
    Bounds.require("the size of a permutation", maxSize, 1, Order.MAX_PLAYED);
    return new Builder(maxSize);
  }

  /** Returns N, the number of values. */
  public int size() {
    return values.length;
  }

  /** Returns the number at {@code position}. The position must be from 1 to N. Costs O(1). */
  public int get(int position) {
    Bounds.require("the position", position, 1, values.length);
    return values[position - 1];
  }

  /** Returns a stream of the numbers in order, without copying them. */
  public IntStream stream() {
    return Arrays.stream(values);
  }

  /**
   * Returns the inverse permutation, which gives the position of each number. The inverse of an
   * order of leaving gives the turn at which each seat leaves. Costs O(N).
   */
  public Permutation inverse() {
    int[] positions = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      positions[values[i] - 1] = i + 1;
    }
    return new Permutation(positions);
  }

  /**
   * Returns an unmodifiable list of {@code items} rearranged into this order. The number 1 selects
   * the first item, 2 selects the second, and so on. There must be exactly N items. Costs O(N).
   */
  public <T> List<T> applyTo(List<? extends T> items) {
    if (items.size() != values.length) {
      throw new IllegalArgumentException(
          "expected " + values.length + " items, but got " + items.size());
    }
    List<T> indexed = new ArrayList<>(items);
    List<T> ordered = new ArrayList<>(values.length);
    for (int value : values) {
      ordered.add(indexed.get(value - 1));
    }
    return Collections.unmodifiableList(ordered);
  }

  /**
   * Passes each cycle of this permutation to {@code action} as a new array. Within a cycle, the
   * member after p is {@code get(p)}. Each cycle begins with its smallest member, and the cycles
   * are sorted by that member. Costs O(N).
   */
  public void forEachCycle(Consumer<int[]> action) {
    BitSet visited = new BitSet(values.length);
    for (int least = 0; least < values.length; least = visited.nextClearBit(least)) {
      GrowingInts members = new GrowingInts(values.length - least);
      for (int i = least; !visited.get(i); i = values[i] - 1) {
        visited.set(i);
        members.add(i + 1);
      }
      action.accept(members.toArray());
    }
  }

  /**
   * Returns the smallest positive number of times that this permutation must be applied to put
   * every number back in its place. This is the least common multiple of the lengths of its cycles.
   * Costs O(N).
   */
  public BigInteger period() {
    BitSet lengths = new BitSet();
    forEachCycle(cycle -> lengths.set(cycle.length));
    return lengths.stream()
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, (a, b) -> a.multiply(b.divide(a.gcd(b))));
  }

  /**
   * Returns the result of applying this permutation {@code times} ≥ 0 times. Costs O(N), however
   * large {@code times} is.
   */
  public Permutation power(long times) {
    Bounds.require("the power", times, 0, Long.MAX_VALUE);
    int[] powered = new int[values.length];
    forEachCycle(
        cycle -> {
          int ahead = (int) (times % cycle.length);
          for (int member : cycle) {
            powered[member - 1] = cycle[ahead];
            ahead = ahead + 1 == cycle.length ? 0 : ahead + 1;
          }
        });
    return new Permutation(powered);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Permutation that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  /** Returns the numbers in the form {@code [3, 1, 2]}. */
  @Override
  public String toString() {
    return Arrays.toString(values);
  }

  /**
   * Builds a permutation one value at a time, and checks each value. The builder's memory grows as
   * values are added, and is not allocated in advance for the maximum size.
   */
  public static final class Builder {
    private final int maxSize;
    private final GrowingInts values;
    private final PagedBits seen;
    private int largest = 1;

    private Builder(int maxSize) {
      this.maxSize = maxSize;
      values = new GrowingInts(maxSize);
      seen = new PagedBits(maxSize);
    }

    /**
     * Adds the next value. The value must be from 1 to the builder's maximum size, and must not
     * have been added before. Costs amortised O(1).
     */
    public Builder add(int value) {
      if (!offer(value)) {
        Bounds.require("a value", value, 1, maxSize);
        throw new IllegalArgumentException(value + " appears twice");
      }
      return this;
    }

    /**
     * Same as {@link #add}, but returns false instead of throwing an exception if the value is out
     * of range or a duplicate. Returns true if the value was added.
     */
    public boolean offer(int value) {
      if (value < 1 || value > maxSize || !seen.add(value)) {
        return false;
      }
      values.add(value);
      largest = Math.max(largest, value);
      return true;
    }

    /**
     * Returns the permutation of the values added.
     *
     * @throws IllegalStateException if no value was added, or if a number between 1 and the largest
     *     added value is missing
     */
    public Permutation build() {
      if (values.size() != largest) {
        throw new IllegalStateException(
            "expected each of 1 to " + largest + ", but got " + values.size() + " values");
      }
      return new Permutation(values.toArray());
    }
  }
}
