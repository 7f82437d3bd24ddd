package dev.countout.fast;

/**
 * The limits at which the fast solvers change from one strategy to another. Every choice gives the
 * same answers. To see where one strategy overtakes another, time both with {@code time
 * --contenders}.
 *
 * <p>The library always uses {@link #usual}. Tests and the cross-check change the limits to force a
 * strategy on small games, and do so before they pass the tuning to {@link FastSolvers}.
 */
final class Tuning {
  private static final int NEVER = Integer.MAX_VALUE;

  /** The most seats for which a game with one K is played on a {@link SeatList}. */
  int maxListedSeats = 400;

  /** The most balloons that are popped on a {@link SeatList}. */
  int maxListedBalloons = 2000;

  /** The smallest K, or mean note, for a list. Below it, stepping over the seats is faster. */
  int minListedHop = 10;

  /**
   * The largest K for which a game stays in {@link WordLaps} to its end. Sweeping the empty words
   * takes less time than the JVM needs to compile another strategy.
   */
  int maxWordsOnlyStep = 5;

  /** The largest K for which a game ends in {@link ArrayLaps} and never builds a tree. */
  int maxArrayStep = 9;

  /**
   * {@link ArrayLaps} begins when no more than one seat in this many is live. Its array then takes
   * 0.4 bits for each seat of the circle, which is about what a tree takes.
   */
  int seatsPerArrayCell = 80;

  /** The widest gap between leavers for {@link WordLaps}. Past it, most words have no leaver. */
  int maxWordGap = 48;

  /** The fewest turns in a lap for {@link RootLaps}. Shorter laps save too few tree levels. */
  int minTurnsPerLap = 32;

  /** The fewest seats for which the tree has {@link TopBlocks}. */
  int minTopSize = 1 << 21;

  /** The fewest turns that are worth sharing between threads in a {@link Pipeline}. */
  int minShared = 1 << 20;

  /** The longest mean note for {@link ShortHops}. */
  int maxShortHop = 40;

  /**
   * The shortest mean note for {@link FarHops}. Shorter hops leave their holes in clumps, and
   * {@link Guesses} needs the holes to be spread evenly.
   */
  int minFarHop = 1 << 17;

  /** The fewest balloons for {@link FarHops}. With fewer, the notes soon fit in the CPU cache. */
  int minFarSize = 1 << 22;

  private Tuning() {}

  /** Returns the limits that the benchmarks chose. */
  static Tuning usual() {
    return new Tuning();
  }

  /** Returns limits that turn off every strategy but the plain tree and {@link LongHops}. */
  static Tuning treeOnly() {
    return usual()
        .listsUpTo(0)
        .arrayLapsUpTo(0, 1)
        .wordLapsUpTo(0)
        .rootLapsFrom(NEVER)
        .topBlocksFrom(NEVER)
        .pipelineFrom(NEVER)
        .shortHopsUpTo(0)
        .farHopsFrom(NEVER);
  }

  /** Plays every game of up to {@code size} seats on a list, whatever its K or notes. */
  Tuning listsUpTo(int size) {
    maxListedSeats = size;
    maxListedBalloons = size;
    minListedHop = 0;
    return this;
  }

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
