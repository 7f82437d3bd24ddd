package dev.countout.core;

import java.util.Arrays;

/**
 * A growable int array with a maximum size, called the limit. Memory is allocated as values are
 * added, so a large limit costs nothing in advance.
 *
 * <p>Each capacity is the limit divided by a power of 8, and the last capacity is the limit itself.
 * A full array can therefore be returned without copying, and the last resize copies only an eighth
 * of the values.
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

  /**
   * Returns the values added so far. Later calls to {@link #add} never modify the returned array.
   */
  int[] toArray() {
    return size == values.length ? values : Arrays.copyOf(values, size);
  }

  /**
   * Returns the values without copying them.
   *
   * @throws IllegalStateException if the number of values is less than the limit
   */
  int[] toFullArray() {
    if (size != limit) {
      throw new IllegalStateException("expected " + limit + " values, but got " + size);
    }
    return values;
  }
}
