package dev.countout.bench.time;

/**
 * A baseline that counts the live seats in a Fenwick tree. The tree is built in O(N), and one
 * descent both finds and removes a seat.
 */
final class TextbookFenwick implements Baseline {
  /**
   * {@code live[i]} is the number of live seats among the {@code i & -i} seats that end at seat i.
   */
  private final int[] live;

  TextbookFenwick(int size) {
    live = new int[size + 1];
    for (int cell = 1; cell <= size; cell++) {
      live[cell] = Integer.lowestOneBit(cell);
    }
  }

  @Override
  public int remove(int rank) {
    int passed = 0;
    int rest = rank;
    for (int span = Integer.highestOneBit(live.length - 1); span > 0; span /= 2) {
      int cell = passed + span;
      if (cell < live.length) {
        if (live[cell] <= rest) {
          rest -= live[cell];
          passed = cell;
        } else {
          live[cell]--;
        }
      }
    }
    return passed + 1;
  }
}
