package dev.countout.fast;

import dev.countout.core.Rescue;
import java.util.function.DoubleConsumer;
import java.util.function.LongPredicate;

/**
 * Tests whether a given K leaves the seats of a {@link Rescue} as the last ones in the circle. N
 * must fit in a long. A test allocates no objects.
 */
final class Saves implements LongPredicate {
  /**
   * The estimated work per turn when the circle fits in one 64-bit word. A test is charged for only
   * size / (number of seats to save) turns, because most values of K soon remove a seat that should
   * be saved.
   */
  private static final double WORK_IN_A_WORD = 2;

  /** A callback that is told the estimated work before each test. */
  private final DoubleConsumer meter;

  /** The number of live seats at the first turn that uses K. */
  private final long size;

  /**
   * For each seat to save, the number of live seats between the cursor and that seat, at the first
   * turn that uses K.
   */
  private final long[] offsets;

  /**
   * Bit p is set if the seat at offset p must be saved. Used only for circles of up to 64 seats.
   */
  private final long seatsToSave;

  Saves(Rescue rescue, DoubleConsumer meter) {
    this.meter = meter;
    long n = rescue.size().longValue();
    int removedFirst = rescue.opening().isFirstOut() ? 1 : 0;
    size = n - removedFirst;
    offsets = new long[rescue.seats().size()];
    long bits = 0;
    for (int i = 0; i < offsets.length; i++) {
      long seat = rescue.seats().get(i).longValue();
      offsets[i] = Math.floorMod(seat - rescue.opening().seat().longValue(), n) - removedFirst;
      bits |= 1L << offsets[i];
    }
    seatsToSave = bits;
  }

  @Override
  public boolean test(long k) {
    if (size <= Long.SIZE) {
      meter.accept(WORK_IN_A_WORD * (double) size / offsets.length);
      return savesInAWord(k);
    }
    meter.accept(JumpCost.of(size, k, size - offsets.length + 1));
    for (long offset : offsets) {
      if (Jumps.liveAfter(offset, size, k, offsets.length) >= offsets.length) {
        return false;
      }
    }
    return true;
  }

  /**
   * Tests K by playing the game on a copy of {@link #seatsToSave}. Each turn deletes the bit of the
   * removed seat, and shifts the higher bits down by one.
   */
  private boolean savesInAWord(long k) {
    long bits = seatsToSave;
    int rank = 0;
    for (int live = (int) size; live > offsets.length; live--) {
      rank = Cursor.advance(rank, Cursor.hop(k, live), live);
      if ((bits >>> rank & 1) != 0) {
        return false;
      }
      long below = (1L << rank) - 1;
      bits = (bits & below) | (bits >>> 1 & ~below);
    }
    return true;
  }
}
