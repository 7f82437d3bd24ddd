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
 * The numbers 1 to N in some order: the seat that leaves at each turn, or the card at each
 * position. An instance takes 4 bytes a number.
 */
public final class Permutation {
  /** The number at each position, with position 1 in cell 0. */
  private final int[] values;

  private Permutation(int[] values) {
    this.values = values;
  }

  /** Returns the permutation with a copy of these values, each of 1 to N once. Costs O(N). */
  public static Permutation of(int... values) {
    Builder builder = builder(values.length);
    for (int value : values) {
      builder.add(value);
    }
    return builder.build();
  }

  /**
   * Returns a builder for up to {@code maxSize} values, from 1 to {@link Order#MAX_PLAYED}. If it
   * gets exactly so many, it builds with no second copy.
   */
  public static Builder builder(int maxSize) {
    Bounds.require("the size of a permutation", maxSize, 1, Order.MAX_PLAYED);
    return new Builder(maxSize);
  }

  /** Returns N. */
  public int size() {
    return values.length;
  }

  /** Returns the number at {@code position}, from 1 to N. Costs O(1). */
  public int get(int position) {
    Bounds.require("the position", position, 1, values.length);
    return values[position - 1];
  }

  /** Returns the numbers in order, with no copy. */
  public IntStream stream() {
    return Arrays.stream(values);
  }

  /** Returns the position of each number; for an order, the turn of each seat. Costs O(N). */
  public Permutation inverse() {
    int[] positions = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      positions[values[i] - 1] = i + 1;
    }
    return new Permutation(positions);
  }

  /**
   * Returns an unmodifiable list of {@code items} in this order, where the first item stands for 1.
   * There must be exactly N items. Costs O(N).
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
   * Hands each cycle of position → number to {@code action} as a fresh array. A cycle begins with
   * its least member, and cycles come in the order of those. Costs O(N).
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
   * Returns the least positive power of this permutation that moves nothing: the least common
   * multiple of its cycles' lengths. Costs O(N).
   */
  public BigInteger period() {
    BitSet lengths = new BitSet();
    forEachCycle(cycle -> lengths.set(cycle.length));
    return lengths.stream()
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, (a, b) -> a.multiply(b.divide(a.gcd(b))));
  }

  /** Returns this permutation applied {@code times} ≥ 0 times. Costs O(N) for any power. */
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

  /** Collects and checks values one by one. Its memory follows the values added. */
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

    /** Adds a value from 1 to the builder's size that is not there yet, in amortised O(1). */
    public Builder add(int value) {
      if (!offer(value)) {
        Bounds.require("a value", value, 1, maxSize);
        throw new IllegalArgumentException(value + " appears twice");
      }
      return this;
    }

    /** Adds a value if {@link #add} would accept it, and returns whether it did. */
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
     * @throws IllegalStateException if there are none, or one below the largest is missing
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
