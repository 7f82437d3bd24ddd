package dev.countout.cli.form;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/** Names that share one string, and so take a quarter of the heap that a string each would. */
final class NameList extends AbstractList<String> {
  private final StringBuilder letters = new StringBuilder();

  /** Where each name begins, and then where the last one ends. */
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
