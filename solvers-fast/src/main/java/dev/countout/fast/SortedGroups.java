package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Finishes the {@link Searches} in a tree that is too large for the CPU cache. It sorts a large
 * group of searches by the block of seats that each one ends in, so that a block's part of the tree
 * is loaded from memory once per group, and not once per search.
 *
 * <p>A group first goes through the stages above the blocks, in turn order, which tells each search
 * its block. The sort is stable, so the searches of one block keep their order. Searches in
 * different blocks share no nodes, so their order does not matter.
 *
 * <p>The first group is one batch, and each group is twice as large as the one before, up to a
 * limit. A caller who wants only the first seats therefore gets them at once.
 */
final class SortedGroups implements Removals {
  /**
   * Plays the turns through the stages above the blocks, and gives positions in place of indices.
   */
  private final Removals upperStages;

  private final SeatTree tree;

  /** Log₂ of the number of seats in a block. */
  private final int shift;

  private final int maxGroupSize;
  private final IntArrayList work = IntArrayList.wrap(new int[BATCH]);

  /** For each block, the cell of {@link #sorted} that is written or read next. */
  private final int[] cursors;

  /** The group's {@linkplain Level positions} on entering their blocks, in turn order. */
  private int[] positions = {};

  /** The same positions in block order. The searches overwrite them with the seats' indices. */
  private int[] sorted = {};

  private int groupSize;
  private int delivered;

  /** The number of turns that are in no group yet. */
  private int turnsLeft;

  /** Prepares to play the last {@code turns} turns of a game. */
  SortedGroups(Removals upperStages, SeatTree tree, int turns, Tuning tuning) {
    this.upperStages = upperStages;
    this.tree = tree;
    turnsLeft = turns;
    shift = tuning.groupBlockShift;
    maxGroupSize = tuning.maxGroupSize(tree.size());
    cursors = new int[Level.blocks(tree.size(), shift)];
  }

  /** Every batch but the last of a game is full, so no batch lies in two groups. */
  @Override
  public void next(IntArrayList batch) {
    if (delivered == groupSize) {
      playGroup();
    }
    int[] indices = batch.elements();
    int count = batch.size();
    assert count == BATCH || (turnsLeft == 0 && delivered + count == groupSize)
        : "a short batch before the last";
    for (int i = 0; i < count; i++) {
      indices[i] = sorted[cursors[positions[delivered + i] >>> shift]++];
    }
    delivered += count;
  }

  @Override
  public void close() {
    upperStages.close();
  }

  private void playGroup() {
    groupSize = Math.min(turnsLeft, Math.min(maxGroupSize, Math.max(BATCH, 2 * groupSize)));
    turnsLeft -= groupSize;
    delivered = 0;
    if (positions.length < groupSize) {
      positions = new int[groupSize];
      sorted = new int[groupSize];
    }
    findBlocks();
    sortByBlock();
    int start = 0;
    for (int block = 0; block < cursors.length; block++) {
      int end = cursors[block];
      searchBlock(block, start, end);
      cursors[block] = start;
      start = end;
    }
  }

  /** Fills {@link #positions}, and sets each cursor to the number of searches in its block. */
  private void findBlocks() {
    Arrays.fill(cursors, 0);
    for (int from = 0; from < groupSize; from += BATCH) {
      work.size(Math.min(BATCH, groupSize - from));
      upperStages.next(work);
      count(work.elements(), work.size());
      work.getElements(0, positions, from, work.size());
    }
  }

  private void count(int[] batch, int size) {
    for (int i = 0; i < size; i++) {
      cursors[batch[i] >>> shift]++;
    }
  }

  /** Completes a counting sort. Afterwards, each cursor is at the end of its block's searches. */
  private void sortByBlock() {
    int start = 0;
    for (int block = 0; block < cursors.length; block++) {
      int searches = cursors[block];
      cursors[block] = start;
      start += searches;
    }
    for (int i = 0; i < groupSize; i++) {
      sorted[cursors[positions[i] >>> shift]++] = positions[i];
    }
  }

  /** Finishes the searches in the cells of {@link #sorted} from {@code start} up to {@code end}. */
  private void searchBlock(int block, int start, int end) {
    tree.loadBlockEarly(block, shift, end - start);
    for (int from = start; from < end; from += BATCH) {
      work.size(Math.min(BATCH, end - from));
      System.arraycopy(sorted, from, work.elements(), 0, work.size());
      tree.descend(work, tree.firstStageInside(shift), tree.stages());
      work.getElements(0, sorted, from, work.size());
    }
  }
}
