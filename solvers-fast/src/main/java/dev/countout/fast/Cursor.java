package dev.countout.fast;

import dev.countout.core.Josephus;

/** Turns signed counts into the ranks of those who leave. It need not know who they are. */
final class Cursor {
  private int live;

  /** The live seats before the cursor's gap, from 0 to {@code live}. */
  private int before;

  Cursor(int live, int before) {
    this.live = live;
    this.before = before;
  }

  int live() {
    return live;
  }

  /** Counts so many live seats, anticlockwise if negative, and returns the rank of the last. */
  int countOut(long count) {
    before = advance(before, hop(count, live), live--);
    return before;
  }

  /** Returns how many live seats lie clockwise between the gap and the last one counted. */
  static int hop(long count, int live) {
    assert count != 0 && live > 0;
    // From the gap, a count of 1 is the rank just after it, and a count of -1 the one just before.
    int hop = (int) ((count - 1 - (count >> 63)) % live);
    return hop + (hop >> 31 & live); // Adds live if the remainder is negative.
  }

  /** Returns the live seats before the gap as a game opens, which counts its opening seat first. */
  static int opening(Josephus game) {
    int start = game.opening().seat().intValue();
    return game.counts(1).getAsLong() > 0 ? start - 1 : start;
  }

  /**
   * Returns (rank + hop) mod live, for rank ≤ live and hop &lt; live, with no branch or overflow.
   */
  static int advance(int rank, int hop, int live) {
    assert hop < live;
    int wrapped = rank - live + hop;
    return wrapped + (wrapped >> 31 & live);
  }
}
