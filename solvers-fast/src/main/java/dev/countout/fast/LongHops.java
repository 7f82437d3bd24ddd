package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Any circle of balloons, in O(N log N), and the fastest way while the hops land in the cache.
 *
 * <p>Each pop must wait for the note before it, but not for that balloon's number. So a pop goes
 * down the tree only as far as its block of {@link NoteBlocks notes}, and the rest of the way is
 * gone afterwards, for a whole batch at once.
 */
final class LongHops implements Removals {
  private final NoteBlocks notes;
  private final Cursor cursor;
  private final Bitmap seats;

  /** The tree from its root down to the blocks. */
  private final Level[] aboveBlocks;

  private final SeatTree withinBlocks;
  private int lastNote = 1;

  LongHops(Balloons balloons) {
    int size = balloons.size();
    notes = new NoteBlocks(balloons);
    cursor = new Cursor(size, balloons.firstOut() - 1);
    seats = new Bitmap(size);
    aboveBlocks = Level.above(NoteBlocks.SHIFT, size, size);
    withinBlocks = new SeatTree(seats);
    withinBlocks.raise(1 << NoteBlocks.SHIFT, size);
  }

  @Override
  public void next(IntArrayList batch) {
    int[] indices = batch.elements();
    int count = batch.size();
    if (notes.isSparse(cursor.live())) {
      notes.pack(seats);
    }
    int note = lastNote;
    for (int i = 0; i < count; i++) {
      int position = cursor.countOut(note);
      for (Level level : aboveBlocks) {
        position = level.descend(position);
      }
      indices[i] = position;
      note = notes.remove(position);
    }
    lastNote = note;
    withinBlocks.remove(batch);
  }
}
