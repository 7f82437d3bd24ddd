package dev.countout.problems.cases;

import dev.countout.problems.form.ValueSet;
import java.util.List;
import java.util.Random;

/**
 * A seeded random number generator. It uses only the methods of {@link Random} whose algorithm is
 * specified, so a seed gives the same numbers on every JDK. All ranges include both ends.
 */
public final class SeededRandom {
  /**
   * 2^64 divided by the golden ratio. Multiplying by it makes neighbouring seeds very different.
   */
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /**
   * How many times {@link #memberOf} draws again when a value is not in the set. After that, the
   * nearest member of the set is used.
   */
  private static final int REDRAWS = 8;

  private final Random source;

  public SeededRandom(long seed) {
    long spread = seed * GOLDEN;
    source = new Random(spread ^ spread >>> 32);
  }

  /** Returns a number from {@code min} to {@code max}, which must differ by less than 2^31 - 1. */
  public int between(int min, int max) {
    return min + source.nextInt(max - min + 1);
  }

  /** Returns a number from {@code min} to {@code max}. {@code min} must not be Long.MIN_VALUE. */
  public long between(long min, long max) {
    long span = max - min;
    boolean small = span >= 0 && span < Integer.MAX_VALUE;
    return min + (small ? between(0, (int) span) : Long.remainderUnsigned(seed(), span + 1));
  }

  /** Returns a random member of a non-empty set. All members are about equally likely. */
  long memberOf(ValueSet set) {
    long value = between(set.min(), set.max());
    for (int i = 0; i < REDRAWS && !set.contains(value); i++) {
      value = between(set.min(), set.max());
    }
    return set.nearest(value);
  }

  /** Returns a number from 1 to {@code max}, with every bit length about equally likely. */
  public long anyBitLengthUpTo(long max) {
    int bits = between(1, Long.SIZE - Long.numberOfLeadingZeros(max));
    return 1 + (source.nextLong() >>> -bits) % max;
  }

  /** Returns a number from {@code min} to {@code max}. Numbers near {@code min} are more likely. */
  long mostlySmall(long min, long max) {
    long count = max - min + 1;
    return min + (anyBitLengthUpTo(count > 0 ? count : Long.MAX_VALUE) - 1);
  }

  public boolean oneIn(int odds) {
    return source.nextInt(odds) == 0;
  }

  /** Returns 1 or -1. */
  public int sign() {
    return oneIn(2) ? 1 : -1;
  }

  public <T> T pick(List<T> options) {
    return options.get(source.nextInt(options.size()));
  }

  /** Returns a random seed for another generator. */
  public long seed() {
    return source.nextLong();
  }
}
