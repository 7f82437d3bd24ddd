package dev.countout.problems.form;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/**
 * A list of names that are stored together in one string. It takes about a quarter of the memory
 * that a separate string for each name would take.
 */
final class NameList extends AbstractList<String> {
  private final StringBuilder letters = new StringBuilder();

  /** Name i is the text from {@code starts[i]} up to {@code starts[i + 1]} in {@code letters}. */
  private int[] starts = new int[2];

  private int size;

  void append(String name) {
    if (++size == starts.length) {
      starts = Arrays.copyOf(starts, 2 * size);
    }
    starts[size] = letters.append(name).length();
  }

  @Override
  public String get(int index) {
    return letters.substring(starts[Objects.checkIndex(index, size)], starts[index + 1]);
  }

  @Override
  public int size() {
    return size;
  }
}
