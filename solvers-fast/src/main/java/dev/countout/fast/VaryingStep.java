package dev.countout.fast;

import dev.countout.core.Josephus;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.LongSupplier;

/** Any Josephus game: counts become ranks, and the tree names them. */
final class VaryingStep implements Removals {
  private final LongSupplier counts;
  private final Cursor cursor;
  private final SeatTree tree;

  VaryingStep(Josephus game) {
    int size = game.size().intValue();

    counts = game.counts(1);
    cursor = new Cursor(size, Cursor.opening(game));
    tree = new SeatTree(new Bitmap(size));
    tree.raise(size, size);
  }

  @Override
  public void next(IntArrayList batch) {
    int[] indices = batch.elements();
    int count = batch.size();
    for (int i = 0; i < count; i++) {
      indices[i] = cursor.countOut(counts.getAsLong());
    }
    tree.remove(batch);
  }
}
