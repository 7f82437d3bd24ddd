package dev.countout.problems.form;

import java.util.Arrays;

/**
 * An immutable set of whole numbers, such as "from -9 to 9, but not 0". It never holds {@link
 * Long#MIN_VALUE}, which readers use to mean "not a number".
 */
public final class ValueSet {
  public static final ValueSet ALL = between(-Long.MAX_VALUE, Long.MAX_VALUE);
  public static final ValueSet INTS = between(Integer.MIN_VALUE, Integer.MAX_VALUE);

  /** The first and last number of each interval. The intervals are sorted and do not overlap. */
  private final long[] ends;

  private ValueSet(long... ends) {
    this.ends = ends;
  }

  /** Returns the numbers from {@code min} to {@code max}, or the empty set if min is greater. */
  public static ValueSet between(long min, long max) {
    long first = Math.max(min, -Long.MAX_VALUE);
    return first <= max ? new ValueSet(first, max) : new ValueSet();
  }

  /** Returns the numbers of this set that are also in the other. */
  public ValueSet and(ValueSet other) {
    long[] common = new long[ends.length + other.ends.length];
    int count = 0;
    for (int i = 0, j = 0; i < ends.length && j < other.ends.length; ) {
      long first = Math.max(ends[i], other.ends[j]);
      long last = Math.min(ends[i + 1], other.ends[j + 1]);
      if (first <= last) {
        common[count++] = first;
        common[count++] = last;
      }
      if (ends[i + 1] == last) {
        i += 2;
      } else {
        j += 2;
      }
    }
    return new ValueSet(Arrays.copyOf(common, count));
  }

  /** Returns every number that is not from {@code min} to {@code max}. */
  static ValueSet outside(long min, long max) {
    if (min > max) {
      return ALL;
    }
    boolean hasLowerPart = min > -Long.MAX_VALUE;
    boolean hasUpperPart = max < Long.MAX_VALUE;
    long[] both = {-Long.MAX_VALUE, min - 1, max + 1, Long.MAX_VALUE};
    return new ValueSet(Arrays.copyOfRange(both, hasLowerPart ? 0 : 2, hasUpperPart ? 4 : 2));
  }

  public boolean isEmpty() {
    return ends.length == 0;
  }

  public boolean contains(long value) {
    for (int i = 0; i < ends.length; i += 2) {
      if (value >= ends[i] && value <= ends[i + 1]) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the set has every number from {@code min} to {@code max}. */
  public boolean containsAll(long min, long max) {
    return Arrays.equals(and(between(min, max)).ends, new long[] {min, max});
  }

  /** Returns the smallest number of a set that is not empty. */
  public long min() {
    return ends[0];
  }

  /** Returns the largest number of a set that is not empty. */
  public long max() {
    return ends[ends.length - 1];
  }

  /** Returns the member that is nearest to a value. If two are equally near, returns the larger. */
  public long nearest(long value) {
    for (int i = 0; i < ends.length; i += 2) {
      if (value < ends[i]) {
        boolean lowerIsNearer =
            i > 0 && Long.compareUnsigned(value - ends[i - 1], ends[i] - value) < 0;
        return lowerIsNearer ? ends[i - 1] : ends[i];
      }
      if (value <= ends[i + 1]) {
        return value;
      }
    }
    return max();
  }

  /** Describes the set for a message, as in "a whole number from -9 to 9, but not 0". */
  @Override
  public String toString() {
    if (isEmpty()) {
      return "but the limits allow no value for it here";
    }
    boolean unbounded = min() == -Long.MAX_VALUE && max() == Long.MAX_VALUE;
    StringBuilder text = new StringBuilder("a whole number ");
    text.append(unbounded ? "that fits in 64 bits" : "from " + min() + " to " + max());
    for (int i = 2; i < ends.length; i += 2) {
      long first = ends[i - 1] + 1;
      long last = ends[i] - 1;
      text.append(i == 2 ? ", but not " : " or ").append(first);
      text.append(first < last ? " to " + last : "");
    }
    return text.toString();
  }
}
