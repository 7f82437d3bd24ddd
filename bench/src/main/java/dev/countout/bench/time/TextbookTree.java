package dev.countout.bench.time;

import java.util.Arrays;

/**
 * A baseline that counts the live seats in a standard segment tree, without recursion. One descent
 * both finds and removes a seat.
 */
final class TextbookTree implements Baseline {
  private final int leaves;

  /**
   * {@code live[i]} is the number of live seats below node i. Its children are nodes 2i and 2i + 1.
   */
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
