package dev.countout.fast;

import dev.countout.core.Josephus;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.LongSupplier;

/** Computes the ranks of the removed seats in any Josephus game, by reading one count per turn. */
final class VaryingStep implements Ranks {
  private final LongSupplier counts;
  private final Cursor cursor;

  VaryingStep(Josephus game) {
    counts = game.counts(1);
    cursor = new Cursor(game.size().intValue(), Cursor.opening(game));
  }

  @Override
  public void next(IntArrayList batch) {
    int[] ranks = batch.elements();
    int count = batch.size();
    for (int i = 0; i < count; i++) {
      ranks[i] = cursor.countOut(counts.getAsLong());
    }
  }
}
