package dev.countout.bench.time;

import java.util.Arrays;

/** The usual segment tree of live counts, without recursion, finding and removing in one pass. */
final class TextbookTree implements Baseline {
  private final int leaves;

  /** Node i has the children 2i and 2i + 1, and holds the live seats beneath it. */
  private final int[] live;

  TextbookTree(int size) {
    leaves = Integer.highestOneBit(2 * size - 1);
    live = new int[2 * leaves];
    Arrays.fill(live, leaves, leaves + size, 1);
    for (int node = leaves - 1; node > 0; node--) {
      live[node] = live[2 * node] + live[2 * node + 1];
    }
  }

  @Override
  public int remove(int rank) {
    int node = 1;
    int rest = rank;
    while (node < leaves) {
      live[node]--;
      node *= 2;
      if (rest >= live[node]) {
        rest -= live[node++];
      }
    }
    live[node]--;
    return node - leaves + 1;
  }
}
