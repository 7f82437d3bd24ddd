package dev.countout.fast;

import dev.countout.core.Balloons;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Stores the notes of the live balloons for {@link LongHops}, in blocks of 256 balloons. Within a
 * block, the live notes are contiguous. So the note with rank r in a block is r cells after the
 * block's start, and reading it costs at most one cache miss.
 *
 * <p>Removing a note moves the rest of its block down by one cell. The next pop needs only the
 * removed note, so the processor does not have to wait for that move. The freed cells collect at
 * the end of each block. From time to time the blocks are <i>packed</i>: moved together so that no
 * free cells remain between them. Packing keeps the moves short, and lets the notes fit in the
 * cache sooner.
 */
final class NoteBlocks {
  /**
   * Log₂ of the number of balloons in a block. This value and the next two are rough choices, made
   * by trying values with the {@code time} benchmark.
   */
  static final int SHIFT = 8;

  /** The blocks are packed when there is more than one free cell for this many live notes. */
  private static final int PACK_FRACTION = 8;

  /**
   * The minimum average number of live notes per block for packing. With fewer notes, packing takes
   * more time than it saves.
   */
  private static final int MIN_NOTES_PER_BLOCK = 8;

  /**
   * The blocks, one after another. Each block is followed by the cells that its pops have freed.
   */
  private final IntArrayList notes;

  /** The first cell of each block. The extra last element is the end of the last block. */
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

  /**
   * Removes and returns the note at a position. A position is the index of a block's first balloon,
   * plus a rank among that block's live balloons.
   */
  int remove(int position) {
    int[] notes = this.notes.elements();
    int block = position >>> SHIFT;
    int cell = starts[block] + (position & ((1 << SHIFT) - 1));
    int note = notes[cell];
    System.arraycopy(notes, cell + 1, notes, cell, starts[block + 1] - cell - 1);
    return note;
  }

  /** Returns whether the blocks should be packed now, when {@code live} balloons are left. */
  boolean isSparse(int live) {
    int blocks = starts.length - 1;
    return notes.size() - live > live / PACK_FRACTION && live / MIN_NOTES_PER_BLOCK >= blocks;
  }

  /**
   * Moves the blocks together, so that no free cells remain between them. {@code seats} must show
   * exactly the balloons that are live.
   */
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
