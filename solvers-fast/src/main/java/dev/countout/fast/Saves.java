package dev.countout.fast;

import dev.countout.core.Rescue;
import java.util.function.DoubleConsumer;
import java.util.function.LongPredicate;

/** Tells whether a K makes a {@link Rescue} whose N fits a long. It makes no object. */
final class Saves implements LongPredicate {
  /** Most Ks take a seat that was to be saved within a few turns. */
  private static final double WORK_IN_A_WORD = 2;

  private final DoubleConsumer meter;

  /** The seats live once K is first used. */
  private final long size;

  /** How far each seat to save is from the cursor then. */
  private final long[] offsets;

  /** If the circle fits a word: bit p is set if the seat at offset p is to be saved. */
  private final long saved;

  Saves(Rescue rescue, DoubleConsumer meter) {
    this.meter = meter;
    long n = rescue.size().longValue();
    int gone = rescue.opening().isFirstOut() ? 1 : 0;
    size = n - gone;
    offsets = new long[rescue.seats().size()];
    long bits = 0;
    for (int i = 0; i < offsets.length; i++) {
      long seat = rescue.seats().get(i).longValue();
      offsets[i] = Math.floorMod(seat - rescue.opening().seat().longValue(), n) - gone;
      bits |= 1L << offsets[i];
    }
    saved = bits;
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

  /** Plays on the bits of {@link #saved}, closing the gap that each leaver makes. */
  private boolean savesInAWord(long k) {
    long bits = saved;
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
