package dev.countout.fast;

import dev.countout.core.Josephus;

/**
 * The point in the circle from which the next count starts. The cursor lies between two live seats.
 * It converts each signed count to the rank of the seat that is removed (the number of live seats
 * before that seat), and does not need to know which seats are live.
 */
final class Cursor {
  private int live;

  /** The number of live seats before the cursor, from 0 to {@code live}. */
  private int before;

  Cursor(int live, int before) {
    this.live = live;
    this.before = before;
  }

  int live() {
    return live;
  }

  /**
   * Plays one turn: counts {@code count} live seats, anticlockwise if {@code count} is negative,
   * and removes the last seat counted. Returns the rank that this seat had.
   */
  int countOut(long count) {
    before = advance(before, hop(count, live), live--);
    return before;
  }

  /**
   * Returns the number of live seats between the cursor and the last seat counted. The result is
   * always measured clockwise, even for a negative count, and is from 0 to {@code live - 1}.
   */
  static int hop(long count, int live) {
    assert count != 0 && live > 0;
    // A count of 1 reaches the seat just after the cursor, and a count of -1 the seat just before
    // it.
    int hop = (int) ((count - 1 - (count >> 63)) % live);
    // Add live if the remainder is negative.
    return hop + (hop >> 31 & live);
  }

  /**
   * Returns the number of seats before the cursor at the start of a game. The opening seat is
   * counted first, so the cursor starts just before that seat if the first count is clockwise, and
   * just after it otherwise.
   */
  static int opening(Josephus game) {
    int start = game.opening().seat().intValue();
    return game.counts(1).getAsLong() > 0 ? start - 1 : start;
  }

  /**
   * Returns (rank + hop) mod live, for rank ≤ live and hop &lt; live. The code has no branches and
   * cannot overflow.
   */
  static int advance(int rank, int hop, int live) {
    assert hop < live;
    int wrapped = rank - live + hop;
    return wrapped + (wrapped >> 31 & live);
  }
}
