package dev.countout.fast;

/**
 * A level with four children to a node, all compared at once.
 *
 * <p>A node is a long of three 21-bit lanes. From the top lane down, they hold the holes in its
 * first one, two and three children. A rank lies past the first j children when rank + holes ≥ the
 * seats they span. Adding the rank and a bias of 2^20 − span to each lane leaves that comparison in
 * the lane's top bit, with no carry between lanes while a node spans at most 2^20 seats.
 */
final class QuadLevel implements Level {
  static final int MAX_SHIFT = 20;

  private static final int LANE = MAX_SHIFT + 1;
  private static final int LANE_VALUE = (1 << MAX_SHIFT) - 1;
  private static final long EACH_LANE = 1L << (2 * LANE) | 1L << LANE | 1L;

  /** The bit above the lanes. It is always 0, so it reads as the holes before the first child. */
  private static final long NO_LANE = Long.MIN_VALUE;

  private final int shift;
  private final long bias;
  private final long[] nodes;

  QuadLevel(int shift, int size) {
    this.shift = shift;
    long child = 1L << (shift - 2);
    bias = (EACH_LANE << MAX_SHIFT) - (child << (2 * LANE) | (2 * child) << LANE | 3 * child);
    nodes = new long[Level.blocks(size, shift)];
  }

  @Override
  public int shift() {
    return shift;
  }

  long[] nodes() {
    return nodes;
  }

  @Override
  public int descend(int position) {
    return descend(nodes, shift, bias, position);
  }

  @Override
  public void descend(int[] positions, int count) {
    long[] nodes = this.nodes;
    int shift = this.shift;
    long bias = this.bias;
    for (int i = 0; i < count; i++) {
      positions[i] = descend(nodes, shift, bias, positions[i]);
    }
  }

  private static int descend(long[] nodes, int shift, long bias, int position) {
    int node = position >>> shift;
    long rank = position & ((1 << shift) - 1);
    long holes = nodes[node];
    long passed = (rank * EACH_LANE + bias + holes) >>> MAX_SHIFT & EACH_LANE;
    nodes[node] = holes + (passed ^ EACH_LANE);
    return position + ((int) (holes >>> Long.numberOfTrailingZeros(passed | NO_LANE)) & LANE_VALUE);
  }

  @Override
  public void recount(Bitmap seats) {
    int childShift = shift - 2;
    for (int node = 0; node < nodes.length; node++) {
      long holes = 0;
      long lanes = 0;
      for (int child = 0; child < 3; child++) {
        holes += (1 << childShift) - seats.liveIn(4 * node + child, childShift);
        lanes = lanes << LANE | holes;
      }
      nodes[node] = lanes;
    }
  }
}
