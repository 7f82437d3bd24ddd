package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Plays the end of a game with a small K, on an array of the seats that are still live. A turn
 * takes O(K) time.
 *
 * <p>Each lap reads the array from left to right, and moves the remaining seats to the left, over
 * the removed seats. With K = 3, one lap turns {@code a b c d e f g} into {@code a b d e g}.
 *
 * <p>A tree would be about as fast once the JIT compiler had compiled its code. But in a program
 * that plays only one game, the tree's code is not compiled yet, and this one short loop is
 * compiled much sooner.
 */
final class ArrayLaps implements Removals {
  /**
   * The indices of the live seats. The array holds the seats that this lap has kept, then some
   * unused cells, then the seats that this lap has not reached yet.
   */
  private final int[] cells;

  private final int passedOver;

  /** The number of cells that were in use when this lap began. */
  private int end;

  /** The next cell to read. */
  private int from;

  /** The next cell to write. */
  private int to;

  /** The number of seats to pass over before the next removal. */
  private int rank;

  /**
   * Continues a game that has {@code live} seats left. The next seat to be removed is the one with
   * {@code rank} live seats before it.
   */
  ArrayLaps(Bitmap seats, int live, int step, int rank) {
    cells = seats.liveIndices(live);
    end = live;
    passedOver = step - 1;
    this.rank = rank;
  }

  @Override
  public void next(IntArrayList batch) {
    int[] indices = batch.elements();
    int count = batch.size();
    for (int i = 0; i < count; i++) {
      indices[i] = removeNext();
    }
  }

  private int removeNext() {
    while (rank >= end - from) {
      rank -= end - from;
      keep(end - from);
      end = to;
      from = 0;
      to = 0;
    }
    keep(rank);
    rank = passedOver;
    return cells[from++];
  }

  /** Keeps the next {@code count} seats, by copying them from the read point to the write point. */
  private void keep(int count) {
    System.arraycopy(cells, from, cells, to, count);
    from += count;
    to += count;
  }
}
