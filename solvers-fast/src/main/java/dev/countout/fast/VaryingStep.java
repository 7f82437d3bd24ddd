package dev.countout.fast;

import dev.countout.core.Josephus;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.LongSupplier;

/** The ranks of any Josephus game, from its counts. */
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
