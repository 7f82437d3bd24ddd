package dev.countout.fast;

import dev.countout.core.Balloons;
import dev.countout.core.SeatConsumer;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Plays a small circle on a list of its live seats. Closing a gap is one block copy within the L1
 * cache, and there is no tree or batch to set up.
 */
final class SeatList {
  /**
   * What a longer copy costs is mostly its branches on the length. So above this size it always
   * moves as many cells as there are live seats, into spare room, and those branches are predicted.
   */
  private static final int MAX_EXACT = 128;

  private final IntArrayList seats;
  private final boolean exact;

  SeatList(int size) {
    exact = size <= MAX_EXACT;
    int[] cells = new int[exact ? size : 2 * size];
    for (int i = 0; i < size; i++) {
      cells[i] = i + 1;
    }
    seats = IntArrayList.wrap(cells, size);
  }

  /** Plays a game of one signed step, in which the seat of {@code firstIndex} leaves first. */
  void play(long step, int firstIndex, SeatConsumer consumer) {
    int rank = firstIndex;
    for (int live = seats.size(); consumer.accept(remove(rank, live)) && --live > 0; ) {
      rank = Cursor.advance(rank, Cursor.hop(step, live), live);
    }
  }

  void play(Balloons balloons, SeatConsumer consumer) {
    int rank = balloons.firstOut() - 1;
    for (int live = seats.size(); ; ) {
      int popped = remove(rank, live);
      if (!consumer.accept(popped) || --live == 0) {
        return;
      }
      rank = Cursor.advance(rank, Cursor.hop(balloons.note(popped), live), live);
    }
  }

  private int remove(int rank, int live) {
    int[] cells = seats.elements();
    int seat = cells[rank];
    System.arraycopy(cells, rank + 1, cells, rank, exact ? live - rank - 1 : live);
    return seat;
  }
}
