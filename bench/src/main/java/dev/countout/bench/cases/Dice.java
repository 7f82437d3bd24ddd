package dev.countout.bench.cases;

import java.util.List;
import java.util.Random;

/** Seeded chance. It uses only those methods of {@link Random} whose algorithm is specified. */
public final class Dice {
  /** Spreads neighbouring seeds, whose first draws would otherwise be close. It is 2^64 / φ. */
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final Random random;

  public Dice(long seed) {
    long spread = seed * GOLDEN;
    random = new Random(spread ^ spread >>> 32);
  }

  /** Returns a number from {@code least} to {@code most}, which span fewer than 2^31. */
  public int between(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  /** Returns a number from {@code least} to {@code most}, which are not negative. */
  public long between(long least, long most) {
    long span = most - least;
    return least
        + (span < Integer.MAX_VALUE ? between(0, (int) span) : Math.floorMod(seed(), span + 1));
  }

  /** Returns a number from 1 to {@code most}, with every bit length about as likely. */
  public long anyLengthUpTo(long most) {
    int bits = between(1, Long.SIZE - Long.numberOfLeadingZeros(most));
    return 1 + (random.nextLong() >>> -bits) % most;
  }

  public boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  public int sign() {
    return oneIn(2) ? 1 : -1;
  }

  public <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  public long seed() {
    return random.nextLong();
  }
}
