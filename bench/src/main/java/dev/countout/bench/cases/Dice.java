package dev.countout.bench.cases;

import dev.countout.cli.form.ValueSet;
import java.util.List;
import java.util.Random;

/**
 * Seeded random numbers. It uses only the methods of {@link Random} whose algorithm is specified,
 * so a seed gives the same numbers on every JDK.
 */
public final class Dice {
  /**
   * 2^64 divided by the golden ratio. Multiplying by it makes neighbouring seeds very different.
   */
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** A draw that falls in a gap of a set is repeated this often, and then moved out of the gap. */
  private static final int REDRAWS = 8;

  private final Random random;

  public Dice(long seed) {
    long spread = seed * GOLDEN;
    random = new Random(spread ^ spread >>> 32);
  }

  /** Returns a number from {@code min} to {@code max}, which must differ by less than 2^31 - 1. */
  public int between(int min, int max) {
    return min + random.nextInt(max - min + 1);
  }

  /** Returns a number from {@code min} to {@code max}. {@code min} must not be Long.MIN_VALUE. */
  public long between(long min, long max) {
    long span = max - min;
    boolean small = span >= 0 && span < Integer.MAX_VALUE;
    return min + (small ? between(0, (int) span) : Long.remainderUnsigned(seed(), span + 1));
  }

  /** Returns a member of a set that is not empty, with all members about equally likely. */
  long memberOf(ValueSet set) {
    long value = between(set.min(), set.max());
    for (int i = 0; i < REDRAWS && !set.contains(value); i++) {
      value = between(set.min(), set.max());
    }
    return set.nearest(value);
  }

  /** Returns a number from 1 to {@code max}, with every bit length about equally likely. */
  public long anyLengthUpTo(long max) {
    int bits = between(1, Long.SIZE - Long.numberOfLeadingZeros(max));
    return 1 + (random.nextLong() >>> -bits) % max;
  }

  /** Returns a number from {@code min} to {@code max}. Those near {@code min} are more likely. */
  long mostlySmall(long min, long max) {
    long count = max - min + 1;
    return min + (anyLengthUpTo(count > 0 ? count : Long.MAX_VALUE) - 1);
  }

  public boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  /** Returns 1 or -1. */
  public int sign() {
    return oneIn(2) ? 1 : -1;
  }

  public <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** Returns a seed for another {@code Dice}. */
  public long seed() {
    return random.nextLong();
  }
}
