package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Ends a game with a small K on an array of the seats that are still live. A turn costs O(K).
 *
 * <p>Each lap reads the array from the left and moves the seats that stay down over the ones that
 * leave. With K = 3, one lap turns {@code a b c d e f g} into {@code a b d e g}.
 *
 * <p>A tree would take about as long once it was compiled. But in a single run the JVM has not yet
 * compiled the tree's code, and this one short loop is compiled much sooner.
 */
final class ArrayLaps implements Removals {
  /** The indices of the live seats: this lap's survivors, then a gap, then the seats ahead. */
  private final int[] cells;

  private final int passedOver;

  /** The number of cells that were in use when this lap began. */
  private int end;

  /** The next cell to read. */
  private int from;

  /** The next cell to write. */
  private int to;

  /** The number of seats to pass over before the next one leaves. */
  private int rank;

  /** Takes over a game with {@code live} seats left, in which {@code rank} leaves next. */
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

  /** Moves the next {@code count} seats across the gap. */
  private void keep(int count) {
    System.arraycopy(cells, from, cells, to, count);
    from += count;
    to += count;
  }
}
