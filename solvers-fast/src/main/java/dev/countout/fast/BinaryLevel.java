package dev.countout.fast;

/**
 * A level with two children to a node, for the top of a tree, where counts are too large for a
 * {@link QuadLevel}.
 */
final class BinaryLevel implements Level {
  private final int shift;

  /** The holes in each node's left child. */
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
    // All ones if the rank is less than the left child's live seats, and otherwise all zeros.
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
