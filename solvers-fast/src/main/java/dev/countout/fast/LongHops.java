package dev.countout.fast;

import dev.countout.core.Balloons;

/**
 * Any circle of balloons, in O(N log N).
 *
 * <p>Each pop must wait for the note before it, but not for that balloon's number. So the chain of
 * pops runs on ranks and notes alone, and the tree names a whole batch of ranks afterwards.
 */
final class LongHops implements Removals {
  private final NoteBlocks notes;
  private final Cursor cursor;
  private final SeatTree tree;
  private int lastNote = 1;

  LongHops(Balloons balloons) {
    notes = new NoteBlocks(balloons);
    cursor = new Cursor(balloons.size(), balloons.firstOut() - 1);
    tree = SeatTree.over(balloons.size());
  }

  @Override
  public void next(int[] indices, int count) {
    notes.packIfSparse();
    int note = lastNote;
    for (int i = 0; i < count; i++) {
      int rank = cursor.countOut(note);
      indices[i] = rank;
      note = notes.remove(rank);
    }
    lastNote = note;
    tree.remove(indices, count);
  }
}
