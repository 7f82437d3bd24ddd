package dev.countout.fast;

import dev.countout.core.Balloons;
import dev.countout.core.SeatConsumer;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Plays a small circle on an array of its live seats. Removing a seat takes one {@code arraycopy}
 * within the L1 cache, and no tree or batch has to be set up.
 */
final class SeatList {
  /**
   * The largest circle in which a removal copies only the seats after the removed one. In a larger
   * circle, most of the cost of a copy comes from mispredicted branches on its length. There a
   * removal always copies as many cells as there are live seats, so that the length is predictable.
   * The array has spare cells at its end to allow this.
   */
  private static final int MAX_SIZE_FOR_EXACT_COPY = 128;

  private final IntArrayList seats;
  private final boolean exactCopy;

  SeatList(int size) {
    exactCopy = size <= MAX_SIZE_FOR_EXACT_COPY;
    int[] cells = new int[exactCopy ? size : 2 * size];
    for (int i = 0; i < size; i++) {
      cells[i] = i + 1;
    }
    seats = IntArrayList.wrap(cells, size);
  }

  /**
   * Plays a game with a constant step, which is negative for anticlockwise. The seat at index
   * {@code firstIndex} is removed first.
   */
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
    System.arraycopy(cells, rank + 1, cells, rank, exactCopy ? live - rank - 1 : live);
    return seat;
  }
}
