package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A segment tree over a bitmap. It finds the live seat that has a given rank (the number of live
 * seats before it) and removes that seat. A removal takes O(log N) time, and the tree and bitmap
 * together take about 1.34 bits per seat.
 *
 * <p>Searches run in batches: the whole batch goes through one {@link Level} before the next level
 * starts. A search depends on an earlier search only if both use the same node, so the processor
 * can wait for many cache misses at the same time.
 *
 * <p>The tree is built from the leaves up, and only as high as the caller asks. Below its full
 * height, the tree is a row of smaller trees, and the caller must know which root covers each seat.
 */
final class SeatTree {
  /**
   * The largest number of nodes with which a level is expected to fit in the L2 cache. The nodes of
   * a larger level are prefetched in a separate loop, which lets far more cache misses overlap. The
   * value is a rough choice, made by trying values with the {@code time} benchmark.
   */
  private static final int MAX_CACHED_NODES = 1 << 16;

  private static final int LONGS_PER_CACHE_LINE = 8;

  /** Reading this many cache lines in order takes about as long as one cache miss. */
  private static final int MAX_LINES_PER_SEARCH = 4;

  private final Bitmap seats;
  private final Leaves leaves;

  /** The levels, ordered from the roots down to the level just above the leaves. */
  private Level[] levels = {};

  /** The stage above the levels. It is null unless the tree is large and at its full height. */
  private TopBlocks top;

  /**
   * The sum of the prefetched nodes. It is stored only so that the JIT compiler cannot remove the
   * loads as dead code.
   */
  @SuppressWarnings("UnusedVariable")
  private long prefetchSum;

  /** Creates a tree with no levels yet. Each word of {@code seats} is a root. */
  SeatTree(Bitmap seats) {
    this.seats = seats;
    leaves = new Leaves(seats);
  }

  /** Returns the number of seats, including the removed ones. */
  int size() {
    return seats.size();
  }

  /** Returns log₂ of the number of seats that one root covers. */
  int rootShift() {
    return levels.length == 0 ? Bitmap.WORD_SHIFT : levels[0].shift();
  }

  /**
   * Adds levels until one root covers at least {@code span} seats. {@code live} is the current
   * number of live seats.
   */
  void growTo(int span, int live) {
    Level[] added = Level.above(rootShift(), span, seats.size());
    if (live < seats.size()) {
      for (Level level : added) {
        level.recount(seats);
      }
    }
    levels = Level.stacked(added, levels);
  }

  /**
   * Completes the tree, so that a search can start from a rank in the whole circle. {@code live} is
   * the current number of live seats.
   */
  void growToFullHeight(int live, Tuning tuning) {
    boolean useTopBlocks = seats.size() >= tuning.minTopSize;
    growTo(useTopBlocks ? Level.blocks(seats.size(), TopBlocks.BITS) : seats.size(), live);
    top = useTopBlocks ? new TopBlocks(seats, rootShift()) : null;
  }

  /**
   * Returns the number of stages in a search: one for the top blocks (even if there are none), one
   * for each level, and one for the leaves.
   */
  int stages() {
    return levels.length + 2;
  }

  /** Returns the first stage whose nodes each lie within one block of 2^shift seats. */
  int firstStageInside(int shift) {
    int level = 0;
    while (level < levels.length && levels[level].shift() > shift) {
      level++;
    }
    return level + 1;
  }

  /**
   * Removes the seat at each {@linkplain Level position} in the batch, in order, and overwrites
   * each position with the index of that seat. When the tree is at its full height, a position is
   * simply a rank.
   */
  void remove(IntArrayList batch) {
    descend(batch, 0, stages());
  }

  /**
   * Runs a batch through the stages from {@code fromStage} (inclusive) to {@code toStage}
   * (exclusive). The stages share no data, so each stage may run on a different thread.
   */
  void descend(IntArrayList batch, int fromStage, int toStage) {
    int[] positions = batch.elements();
    int count = batch.size();
    for (int stage = fromStage; stage < toStage; stage++) {
      if (stage > levels.length) {
        leaves.remove(positions, count);
      } else if (stage > 0) {
        loadEarly(levels[stage - 1], positions, count);
        levels[stage - 1].descend(positions, count);
      } else if (top != null) {
        top.descend(positions, count);
      }
    }
  }

  /**
   * Prefetches the nodes and words of a block of 2^shift seats, before {@code searches} searches in
   * it.
   */
  void loadBlockEarly(int block, int shift, int searches) {
    for (Level level : levels) {
      if (level instanceof QuadLevel quads && level.shift() <= shift) {
        loadCellsEarly(quads.nodes(), block, shift - level.shift(), searches);
      }
    }
    loadCellsEarly(seats.words(), block, shift - Bitmap.WORD_SHIFT, searches);
  }

  /** Prefetches a block of 2^shift cells, unless the searches will use few of its cache lines. */
  private void loadCellsEarly(long[] cells, int block, int shift, int searches) {
    if (searches >= (1 << shift) / LONGS_PER_CACHE_LINE / MAX_LINES_PER_SEARCH) {
      int end = Math.min(cells.length, (block + 1) << shift);
      long sum = 0;
      for (int cell = block << shift; cell < end; cell += LONGS_PER_CACHE_LINE) {
        sum += cells[cell];
      }
      prefetchSum += sum;
    }
  }

  /** Prefetches the nodes that a batch will use, if the level is too large for the cache. */
  private void loadEarly(Level level, int[] positions, int count) {
    if (level instanceof QuadLevel quads && quads.nodes().length > MAX_CACHED_NODES) {
      long[] nodes = quads.nodes();
      int shift = level.shift();
      long sum = 0;
      for (int i = 0; i < count; i++) {
        sum += nodes[positions[i] >>> shift];
      }
      prefetchSum += sum;
    }
  }
}
