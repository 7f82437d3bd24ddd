package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The notes of the live balloons, for {@link LongHops}, in blocks of 256 balloons. Within a block
 * the live notes lie side by side, so the note of a rank is at the block's start plus that rank,
 * and reading it costs one cache miss at most.
 *
 * <p>Removing a note moves the rest of its block down by one cell. The next pop needs only the
 * note, so it does not wait for that move. The freed cells collect at the end of each block until
 * the blocks are packed together, which keeps the moves short and lets the notes fit the cache
 * sooner.
 */
final class NoteBlocks {
  /**
   * Log₂ of the balloons in a block. Chosen roughly, by editing it between runs of {@code time}, as
   * are the next two.
   */
  static final int SHIFT = 8;

  /** The blocks are packed each time that one note in so many has gone. */
  private static final int PACK_FRACTION = 8;

  /** With fewer notes than this to a block, packing costs more than it saves. */
  private static final int MIN_PACKED = 8;

  /** The blocks, one after another, each followed by the room that its pops have freed. */
  private final IntArrayList notes;

  /** The cell at which each block begins, and then the cell at which the last one ends. */
  private final int[] starts;

  NoteBlocks(Balloons balloons) {
    int[] notes = new int[balloons.size()];
    for (int i = 0; i < notes.length; i++) {
      notes[i] = balloons.note(i + 1);
    }
    this.notes = IntArrayList.wrap(notes);
    starts = new int[Level.blocks(notes.length, SHIFT) + 1];
    for (int block = 1; block < starts.length; block++) {
      starts[block] = Math.min(notes.length, block << SHIFT);
    }
  }

  /** Removes and returns the note at a position: a block's first index, plus a rank within it. */
  int remove(int position) {
    int[] notes = this.notes.elements();
    int block = position >>> SHIFT;
    int cell = starts[block] + (position & ((1 << SHIFT) - 1));
    int note = notes[cell];
    System.arraycopy(notes, cell + 1, notes, cell, starts[block + 1] - cell - 1);
    return note;
  }

  /** Returns whether packing would pay, with so many balloons live. */
  boolean isSparse(int live) {
    int blocks = starts.length - 1;
    return notes.size() - live > live / PACK_FRACTION && live / MIN_PACKED >= blocks;
  }

  /** Closes the room between the blocks, given the balloons that are live. */
  void pack(Bitmap seats) {
    int blocks = starts.length - 1;
    int[] notes = this.notes.elements();
    int packed = 0;
    for (int block = 0; block < blocks; block++) {
      int length = seats.liveIn(block, SHIFT);
      System.arraycopy(notes, starts[block], notes, packed, length);
      starts[block] = packed;
      packed += length;
    }
    starts[blocks] = packed;
    this.notes.size(packed);
  }
}
