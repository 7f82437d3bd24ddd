package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Pops any circle of balloons in O(N log N). It is the fastest way when the notes are too long for
 * {@link ShortHops} and the ones to be read are still mostly in the cache.
 *
 * <p>A pop yields two things: the balloon's note and its number. The next pop needs the note at
 * once, but nothing needs the number until the batch is handed over. So the segment tree is cut in
 * two, at blocks of 256 balloons. Each pop searches the upper part, which gives a block and a rank
 * within it, and that is enough to take the note from {@link NoteBlocks}. When the batch is over,
 * all its searches go through the lower part together, which gives the numbers.
 */
final class LongHops implements Removals {
  private final NoteBlocks notes;
  private final Cursor cursor;
  private final Bitmap seats;

  /** The tree from its root down to the blocks. */
  private final Level[] aboveBlocks;

  /** The rest of the tree, with a root for each block. */
  private final SeatTree withinBlocks;

  /** The note that leads to the next pop. A count of 1 reaches the first balloon. */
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
