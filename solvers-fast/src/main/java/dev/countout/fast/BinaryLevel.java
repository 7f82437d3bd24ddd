package dev.countout.fast;

/**
 * A tree level with two children per node. It is used near the top of a tree, where the hole counts
 * are too large for a {@link QuadLevel}.
 */
final class BinaryLevel implements Level {
  private final int shift;

  /** For each node, the number of holes (removed seats) in its left child. */
  private final int[] nodes;

  BinaryLevel(int shift, int size) {
    this.shift = shift;
    nodes = new int[Level.blocks(size, shift)];
  }

  @Override
  public int shift() {
    return shift;
  }

  @Override
  public int descend(int position) {
    return descend(nodes, shift, position);
  }

  @Override
  public void descend(int[] positions, int count) {
    int[] nodes = this.nodes;
    int shift = this.shift;
    for (int i = 0; i < count; i++) {
      positions[i] = descend(nodes, shift, positions[i]);
    }
  }

  private static int descend(int[] nodes, int shift, int position) {
    int node = position >>> shift;
    int rank = position & ((1 << shift) - 1);
    int holes = nodes[node];
    assert (rank + holes) >>> shift == 0 : "the rank is past the live seats";
    // This mask is -1 if the rank is less than the number of live seats in the left child, and 0
    // otherwise.
    int goesLeft = (rank - (1 << (shift - 1)) + holes) >> 31;
    nodes[node] = holes - goesLeft;
    return position + (holes & ~goesLeft);
  }

  @Override
  public void recount(Bitmap seats) {
    for (int node = 0; node < nodes.length; node++) {
      nodes[node] = (1 << (shift - 1)) - seats.liveIn(2 * node, shift - 1);
    }
  }
}
