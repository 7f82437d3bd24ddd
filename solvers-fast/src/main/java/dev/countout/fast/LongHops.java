package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Pops any circle of balloons in O(N log N) time. This is the fastest strategy when the notes are
 * too large for {@link ShortHops}, but the next note to be read is usually still in the CPU cache.
 *
 * <p>A pop has two results: the balloon's note and the balloon's number. The next pop needs the
 * note immediately, but the number is not needed until the batch is returned. So the segment tree
 * is split into an upper and a lower part, at blocks of 256 balloons. Each pop searches only the
 * upper part. This gives a block and a rank within that block, which is enough to get the note from
 * {@link NoteBlocks}. At the end of the batch, all the searches go through the lower part together,
 * which gives the numbers.
 */
final class LongHops implements Removals {
  private final NoteBlocks notes;
  private final Cursor cursor;
  private final Bitmap seats;

  /** The upper part of the tree: the levels from the root down to the blocks. */
  private final Level[] aboveBlocks;

  /** The lower part of the tree, which has one root for each block. */
  private final SeatTree withinBlocks;

  /**
   * The note of the last popped balloon, which is the count for the next pop. It starts as 1, the
   * count that reaches the first balloon to pop.
   */
  private int lastNote = 1;

  LongHops(Balloons balloons) {
    int size = balloons.size();
    notes = new NoteBlocks(balloons);
    cursor = new Cursor(size, balloons.firstOut() - 1);
    seats = new Bitmap(size);
    aboveBlocks = Level.above(NoteBlocks.SHIFT, size, size);
    withinBlocks = new SeatTree(seats);
    withinBlocks.growTo(1 << NoteBlocks.SHIFT, size);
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
