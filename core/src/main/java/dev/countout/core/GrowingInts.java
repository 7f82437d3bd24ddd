package dev.countout.core;

import java.util.Arrays;

/**
 * The storage of a builder: an int array that follows the values added, not the count promised.
 *
 * <p>Capacities are the limit divided by powers of 8. The last one is the limit itself, so a full
 * array is handed over as it is, and the copy that led to it was an eighth of its size.
 */
final class GrowingInts {
  private static final int GROWTH = 8;

  private final int limit;
  private int[] values = {};
  private int size;

  GrowingInts(int limit) {
    this.limit = limit;
  }

  int size() {
    return size;
  }

  void add(int value) {
    if (size == values.length) {
      grow();
    }
    values[size++] = value;
  }

  private void grow() {
    if (size == limit) {
      throw new IllegalStateException("there is room for only " + limit + " values");
    }
    int capacity = limit;
    while (capacity / GROWTH > size) {
      capacity /= GROWTH;
    }
    values = Arrays.copyOf(values, capacity);
  }

  /** Returns the values. Later additions never write to the array returned. */
  int[] toArray() {
    return size == values.length ? values : Arrays.copyOf(values, size);
  }

  /** Returns the values, which must have reached the limit. */
  int[] toFullArray() {
    if (size != limit) {
      throw new IllegalStateException("expected " + limit + " values, but got " + size);
    }
    return values;
  }
}
