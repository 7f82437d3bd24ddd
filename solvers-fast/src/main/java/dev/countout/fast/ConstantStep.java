package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Plays a clockwise game with a constant K. As seats are removed, it switches between batches to
 * whichever strategy is now the fastest.
 *
 * <p>The choice depends on the <i>gap</i>: the average distance between the indices of two
 * consecutive removals, which is K · N / live. The gap only grows, so the strategies are always
 * used in this order:
 *
 * <ol>
 *   <li>{@link WordLaps} scans the words of the bitmap.
 *   <li>{@link RootLaps} scans the roots of a tree, which gains levels as the gap grows.
 *   <li>{@link Searches} searches the whole tree for each seat.
 * </ol>
 *
 * <p>A game with a small K needs no tree. It either stays in {@link WordLaps} to its end, or
 * switches to {@link ArrayLaps} once few seats are live. {@link Tuning} holds the thresholds.
 */
final class ConstantStep implements Removals {

  /**
   * Each root covers at least this many gaps, so that a lap rarely visits a root without removing a
   * seat from it.
   */
  private static final int GAPS_PER_ROOT = 2;

  private final FastSolvers solvers;

  private final long step;
  private final Bitmap seats;
  private final SeatTree tree;
  private int live;
  private Removals strategy;

  /**
   * Starts a game of {@code size} seats, in which the seat at index {@code firstIndex} is removed
   * first.
   */
  ConstantStep(int size, long step, int firstIndex, FastSolvers solvers) {
    this.solvers = solvers;
    this.step = step;
    seats = new Bitmap(size);
    tree = new SeatTree(seats);
    live = size;
    strategy = fastestStrategy(firstIndex);
  }

  @Override
  public void next(IntArrayList batch) {
    if (strategy instanceof Laps laps && isOutgrown(laps)) {
      strategy = fastestStrategy((int) (laps.nextRank() % live));
    }
    strategy.next(batch);
    live -= batch.size();
  }

  @Override
  public void close() {
    strategy.close();
  }

  /** Returns whether it is time to replace {@code laps} with another strategy or a taller tree. */
  private boolean isOutgrown(Laps laps) {
    if (laps instanceof WordLaps) {
      return !suitsWords();
    }
    return lapsAreShort() || rootSpan() > 1L << tree.rootShift();
  }

  private Removals fastestStrategy(int rank) {
    if (suitsWords()) {
      return new WordLaps(seats, (int) step, rank);
    }
    if (endsOnArray()) {
      return new ArrayLaps(seats, live, (int) step, rank);
    }
    if (lapsAreShort()) {
      return Searches.of(new Strides(live, step, rank), tree, live, solvers);
    }
    tree.growTo(rootSpan(), live);
    return new RootLaps(seats, tree, (int) step, rank);
  }

  private boolean suitsWords() {
    if (step <= solvers.tuning.maxWordsOnlyStep) {
      return true;
    }
    return endsOnArray()
        ? live > seats.size() / solvers.tuning.seatsPerArrayCell
        : gap() <= solvers.tuning.maxWordGap;
  }

  private boolean endsOnArray() {
    return step <= solvers.tuning.maxArrayStep;
  }

  /** Returns the average distance between the indices of two consecutive removals. */
  private double gap() {
    return (double) step * seats.size() / live;
  }

  /** Returns the minimum number of seats that each root should cover at the current gap. */
  private int rootSpan() {
    return (int) Math.min(seats.size(), gap() * GAPS_PER_ROOT);
  }

  /** Returns whether a lap has too few turns for {@link RootLaps} to save time. */
  private boolean lapsAreShort() {
    return live / solvers.tuning.minTurnsPerLap < step;
  }
}
