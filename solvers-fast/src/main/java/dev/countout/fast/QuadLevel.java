package dev.countout.fast;

/**
 * A tree level with four children per node. A search chooses among the four children in one step.
 *
 * <p>A node is a long that is divided into three 21-bit fields, called <i>lanes</i>. The top lane
 * holds the number of holes (removed seats) in the first child. The middle lane holds the number in
 * the first two children, and the bottom lane the number in the first three. For example, take a
 * node of 256 seats whose first three children have 10, 20 and 5 holes, and a search for rank 100:
 *
 * <pre>
 *                                  top   middle   bottom
 * holes                             10       30       35
 * rank + holes                     110      130      135
 * seats covered                     64      128      192
 * skipped (rank + holes ≥ seats)   yes      yes       no
 * holes afterwards                  10       30       36
 * </pre>
 *
 * <p>The search skips two children and adds their 30 holes to its {@linkplain Level position}. The
 * position becomes 130 = 128 + 2, which means rank 2 in the third child. The wanted seat is about
 * to be removed, so each lane that was not skipped gains one hole.
 *
 * <p>One addition makes all three comparisons. It adds the rank and a <i>bias</i> to each lane. The
 * bias is 2^20 minus the number of seats that the lane covers, so the lane's top bit (2^20) is set
 * exactly when the lane is skipped. No lane overflows into the next one, as long as a node covers
 * at most 2^20 seats.
 */
final class QuadLevel implements Level {
  /** Log₂ of the maximum number of seats that one node can cover. */
  static final int MAX_SHIFT = 20;

  private static final int LANE_BITS = MAX_SHIFT + 1;
  private static final int LANE_MASK = (1 << MAX_SHIFT) - 1;

  /**
   * The value 1 in each lane. Multiplying a number by this constant copies it into all three lanes.
   */
  private static final long EACH_LANE = 1L << (2 * LANE_BITS) | 1L << LANE_BITS | 1L;

  /**
   * A sentinel: the one bit above the three lanes. If a search skips no lane, it reads this bit in
   * place of the last skipped lane. The bit is 0 in every node, so the search adds no holes.
   */
  private static final long NO_LANE = Long.MIN_VALUE;

  private final int shift;
  private final long bias;
  private final long[] nodes;

  QuadLevel(int shift, int size) {
    assert shift >= 2 && shift <= MAX_SHIFT;
    this.shift = shift;
    long child = 1L << (shift - 2);
    bias =
        (EACH_LANE << MAX_SHIFT)
            - (child << (2 * LANE_BITS) | (2 * child) << LANE_BITS | 3 * child);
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
    assert rank + (holes & LANE_MASK) < 1L << shift : "the rank is past the live seats";
    long skipped = (rank * EACH_LANE + bias + holes) >>> MAX_SHIFT & EACH_LANE;
    nodes[node] = holes + (skipped ^ EACH_LANE);
    int lastSkipped = Long.numberOfTrailingZeros(skipped | NO_LANE);
    return position + ((int) (holes >>> lastSkipped) & LANE_MASK);
  }

  @Override
  public void recount(Bitmap seats) {
    int childShift = shift - 2;
    for (int node = 0; node < nodes.length; node++) {
      long holes = 0;
      long lanes = 0;
      for (int child = 0; child < 3; child++) {
        holes += (1 << childShift) - seats.liveIn(4 * node + child, childShift);
        lanes = lanes << LANE_BITS | holes;
      }
      nodes[node] = lanes;
    }
  }
}
