package dev.countout.fast;

import dev.countout.core.Balloons;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The notes of the live balloons, as a list that finds and removes by rank with one cache miss.
 *
 * <p>The notes lie in blocks, each packed to its left and padded with zeros, which no note can be.
 * A small tree of {@link Level}s leads from a rank to its block, and as the block has no gaps, the
 * position that comes out is the note's own cell. Closing the gap moves half a block, but nothing
 * waits for that. Now and then the blocks are packed together, so that the notes fit the cache
 * sooner and the tree gets lower.
 */
final class NoteBlocks {
  /** Log₂ of the notes in a block. Chosen by {@code time balloons}, as is the next. */
  static final int BLOCK_SHIFT = Integer.getInteger("bs", 8);

  /** The blocks are packed each time that one note in so many has gone. */
  static final int PACK_FRACTION = Integer.getInteger("pf", 8);

  private static final int BLOCK = 1 << BLOCK_SHIFT;

  private final int[] notes;
  private int live;
  private int blocks;
  private int packAt;

  /** From the root down. */
  private Level[] levels;

  NoteBlocks(Balloons balloons) {
    live = balloons.size();
    notes = new int[Level.blocks(live, BLOCK_SHIFT) << BLOCK_SHIFT];
    for (int i = 0; i < live; i++) {
      notes[i] = balloons.note(i + 1);
    }
    plantTree();
  }

  /** Removes the note of that rank, and returns it. */
  int remove(int rank) {
    int cell = rank;
    for (Level level : levels) {
      cell = level.descend(cell);
    }
    int note = notes[cell];
    int last = cell | (BLOCK - 1);
    System.arraycopy(notes, cell + 1, notes, cell, last - cell);
    notes[last] = 0;
    live--;
    return note;
  }

  /** Packs the blocks if enough notes have gone since the last time. Some must be left. */
  void packIfSparse() {
    if (live > packAt) {
      return;
    }
    int packed = 0;
    for (int start = 0; start < blocks << BLOCK_SHIFT; start += BLOCK) {
      int length = BLOCK;
      while (length > 0 && notes[start + length - 1] == 0) {
        length--;
      }
      System.arraycopy(notes, start, notes, packed, length);
      packed += length;
    }
    plantTree();
    Arrays.fill(notes, live, blocks << BLOCK_SHIFT, 0);
  }

  private void plantTree() {
    blocks = Level.blocks(live, BLOCK_SHIFT);
    packAt = live - live / PACK_FRACTION;
    List<Level> planted = new ArrayList<>();
    for (int shift = BLOCK_SHIFT; Level.blocks(live, shift) > 1; shift = planted.get(0).shift()) {
      planted.add(0, Level.above(shift, live));
    }
    levels = planted.toArray(new Level[0]);
  }
}
