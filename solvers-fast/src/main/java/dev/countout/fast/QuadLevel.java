package dev.countout.fast;

/**
 * A level with four children to a node, all compared at once.
 *
 * <p>A node is a long of three 21-bit <i>lanes</i>. From the top lane down, they hold the holes in
 * its first one, two and three children. Take a node of 256 seats, whose first three children have
 * 10, 20 and 5 holes, and a search for rank 100:
 *
 * <pre>
 *                         top   middle   bottom
 * holes                    10       30       35
 * rank + holes            110      130      135
 * seats spanned            64      128      192
 * passed, if no less      yes      yes       no
 * holes afterwards         10       30       36
 * </pre>
 *
 * <p>The search passes two children and adds their 30 holes. Its position becomes 130 = 128 + 2,
 * which is rank 2 in the third child. The seat is about to leave, so each lane that was not passed
 * gains a hole.
 *
 * <p>One sum makes all three comparisons. Each lane gets the rank and a <i>bias</i> of 2^20 less
 * the seats it spans, so it reaches 2^20, its top bit, exactly when it is passed. No lane carries
 * into the next while a node spans at most 2^20 seats.
 */
final class QuadLevel implements Level {
  /** Log₂ of the most seats that a node can span. */
  static final int MAX_SHIFT = 20;

  private static final int LANE = MAX_SHIFT + 1;
  private static final int LANE_VALUE = (1 << MAX_SHIFT) - 1;

  /** A 1 in each lane. Multiplying by it copies a number into all three. */
  private static final long EACH_LANE = 1L << (2 * LANE) | 1L << LANE | 1L;

  /**
   * The bit above the lanes, which stands in for the last lane passed when none is. That bit of a
   * node is always 0, so the search then adds no holes.
   */
  private static final long NO_LANE = Long.MIN_VALUE;

  private final int shift;
  private final long bias;
  private final long[] nodes;

  QuadLevel(int shift, int size) {
    assert shift >= 2 && shift <= MAX_SHIFT;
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
    assert rank + (holes & LANE_VALUE) < 1L << shift : "the rank is past the live seats";
    long passed = (rank * EACH_LANE + bias + holes) >>> MAX_SHIFT & EACH_LANE;
    nodes[node] = holes + (passed ^ EACH_LANE);
    int lastPassed = Long.numberOfTrailingZeros(passed | NO_LANE);
    return position + ((int) (holes >>> lastPassed) & LANE_VALUE);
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
