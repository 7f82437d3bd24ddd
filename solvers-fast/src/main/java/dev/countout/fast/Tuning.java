package dev.countout.fast;

/**
 * The thresholds at which the fast solvers switch from one strategy to another. The thresholds
 * affect only speed and memory use, never the answers. To see where one strategy becomes faster
 * than another, measure both with the benchmark command {@code time --contenders}.
 *
 * <p>The library always uses {@link #usual}. Tests and the cross-check change the thresholds to
 * force a strategy on small games. They make all their changes before they pass the tuning to
 * {@link FastSolvers}.
 */
final class Tuning {
  private static final int NEVER = Integer.MAX_VALUE;

  /** A turn in a group takes up to 12 bytes. With this limit, 10^9 seats fit in a 256 MB heap. */
  private static final int MAX_GROUP_SIZE = 1 << 21;

  /** The largest N for which a game with a constant K is played on a {@link SeatList}. */
  int maxListedSeats = 400;

  /** The largest number of balloons for which a game is played on a {@link SeatList}. */
  int maxListedBalloons = 2000;

  /**
   * The smallest K, or mean note, for which a {@link SeatList} is used. For smaller values, it is
   * faster to step over the seats one by one.
   */
  int minListedHop = 10;

  /**
   * The largest K for which {@link WordLaps} plays the whole game. Late in such a game most words
   * of the bitmap are empty, but scanning them takes less time than the JVM would need to compile
   * another strategy. Raising this to 9 would make a command about 5% faster, but the library up to
   * 20% slower in a JVM that has warmed up.
   */
  int maxWordsOnlyStep = 5;

  /**
   * The largest K for which a game switches from {@link WordLaps} to {@link ArrayLaps}, and never
   * builds a tree.
   */
  int maxArrayStep = 9;

  /**
   * {@link ArrayLaps} takes over when the number of live seats is at most N divided by this value.
   * Its array then takes 0.4 bits per seat of the full circle, about the same as a tree.
   */
  int seatsPerArrayCell = 80;

  /**
   * The largest gap (the average distance between consecutive removals) for which {@link WordLaps}
   * is used when K is above {@link #maxArrayStep}. With a larger gap, a lap scans too many words
   * from which it removes nothing.
   */
  int maxWordGap = 48;

  /**
   * The minimum number of turns per lap for which {@link RootLaps} is used. With shorter laps, it
   * would skip too few levels of the tree to save time.
   */
  int minTurnsPerLap = 32;

  /** The smallest N for which the tree uses {@link TopBlocks}. */
  int minTopSize = 1 << 21;

  /** The smallest N for which {@link SortedGroups} is used. At half this N, it gains under 10%. */
  int minGroupedSize = 1 << 26;

  /**
   * Log₂ of the seats in a block of {@link SortedGroups}. Such a block takes 171 KiB, which fits in
   * the L2 cache. Blocks of 2^18 and 2^22 seats are about as fast.
   */
  int groupBlockShift = 20;

  /**
   * The largest group of {@link SortedGroups} has one search for this many seats. That is two
   * searches for each cache line of the bitmap. Larger groups gain little more.
   */
  int seatsPerGroupedSearch = 256;

  /** The minimum number of remaining turns for which a {@link Pipeline} of threads is used. */
  int minShared = 1 << 20;

  /** The largest mean note for which {@link ShortHops} is used. */
  int maxShortHop = 40;

  /**
   * The smallest mean note for which {@link FarHops} is used. Smaller notes leave the holes in
   * clusters, and {@link Guesses} is accurate only when the holes are spread evenly.
   */
  int minFarHop = 1 << 17;

  /**
   * The minimum number of balloons for which {@link FarHops} is used. With fewer balloons, the
   * remaining notes soon fit in the CPU cache.
   */
  int minFarSize = 1 << 22;

  private Tuning() {}

  /** Returns the most turns in a group of {@link SortedGroups}. It is a whole number of batches. */
  int maxGroupSize(int seats) {
    return Removals.BATCH
        * (Math.min(seats / seatsPerGroupedSearch, MAX_GROUP_SIZE) / Removals.BATCH + 1);
  }

  /** Returns the default thresholds, which were chosen with the benchmarks. */
  static Tuning usual() {
    return new Tuning();
  }

  /** Returns thresholds that turn off every strategy except the plain tree and {@link LongHops}. */
  static Tuning treeOnly() {
    return usual()
        .listsUpTo(0)
        .arrayLapsUpTo(0, 1)
        .wordLapsUpTo(0)
        .rootLapsFrom(NEVER)
        .topBlocksFrom(NEVER)
        .groupsFrom(NEVER)
        .pipelineFrom(NEVER)
        .shortHopsUpTo(0)
        .farHopsFrom(NEVER);
  }

  /**
   * Uses a {@link SeatList} for every balloon game or constant-step game of up to {@code size}
   * seats, whatever its K or notes.
   */
  Tuning listsUpTo(int size) {
    maxListedSeats = size;
    maxListedBalloons = size;
    minListedHop = 0;
    return this;
  }

  /**
   * Uses {@link ArrayLaps} for every K up to {@code step}, once at most one seat in {@code
   * seatsPerCell} is live. Also turns off {@link #maxWordsOnlyStep}.
   */
  Tuning arrayLapsUpTo(int step, int seatsPerCell) {
    maxWordsOnlyStep = 0;
    maxArrayStep = step;
    seatsPerArrayCell = seatsPerCell;
    return this;
  }

  Tuning wordLapsUpTo(int gap) {
    maxWordGap = gap;
    return this;
  }

  Tuning rootLapsFrom(int turnsPerLap) {
    minTurnsPerLap = turnsPerLap;
    return this;
  }

  Tuning topBlocksFrom(int size) {
    minTopSize = size;
    return this;
  }

  Tuning groupsFrom(int size) {
    minGroupedSize = size;
    return this;
  }

  /** Sets the sizes for {@link SortedGroups}, so that a small circle can have many blocks. */
  Tuning groupsOf(int blockShift, int seatsPerSearch) {
    groupBlockShift = blockShift;
    seatsPerGroupedSearch = seatsPerSearch;
    return this;
  }

  Tuning pipelineFrom(int turns) {
    minShared = turns;
    return this;
  }

  Tuning shortHopsUpTo(int meanNote) {
    maxShortHop = meanNote;
    return this;
  }

  /** Uses {@link FarHops} when the size and the mean note are both at least {@code least}. */
  Tuning farHopsFrom(int least) {
    minFarHop = least;
    minFarSize = least;
    return this;
  }
}
