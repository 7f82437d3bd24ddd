package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A clockwise game with one K, played in whichever stage is cheapest as the circle thins.
 *
 * <p>The choice follows the <i>gap</i> between the indices of successive leavers, K · N / live. It
 * only grows, so the stages come in order: laps over the bitmap's words, laps over the roots of
 * ever taller trees, and at last searches from the root of the whole tree. A game with a small K
 * needs no tree. It stays on the words, either to its end or until few enough seats are live to
 * copy them to an array.
 */
final class ConstantStep implements Removals {

  /** A root spans at least so many gaps, so that the sweep seldom passes one with no leaver. */
  private static final int GAPS_PER_ROOT = 2;

  private final FastSolvers solvers;

  private final long step;
  private final Bitmap seats;
  private final SeatTree tree;
  private int live;
  private Removals stage;

  /** Begins a game of {@code size} seats in which the seat of {@code firstIndex} leaves first. */
  ConstantStep(int size, long step, int firstIndex, FastSolvers solvers) {
    this.solvers = solvers;
    this.step = step;
    seats = new Bitmap(size);
    tree = new SeatTree(seats);
    live = size;
    stage = cheapestStage(firstIndex);
  }

  @Override
  public void next(IntArrayList batch) {
    if (stage instanceof Laps laps && isOutgrown(laps)) {
      stage = cheapestStage((int) (laps.nextRank() % live));
    }
    stage.next(batch);
    live -= batch.size();
  }

  @Override
  public void close() {
    stage.close();
  }

  private boolean isOutgrown(Laps laps) {
    if (laps instanceof WordLaps) {
      return !suitsWords();
    }
    return lapsAreShort() || rootSpan() > 1L << tree.rootShift();
  }

  private Removals cheapestStage(int rank) {
    if (suitsWords()) {
      return new WordLaps(seats, (int) step, rank);
    }
    if (endsOnArray()) {
      return new ArrayLaps(seats, live, (int) step, rank);
    }
    if (lapsAreShort()) {
      return Searches.of(new Strides(live, step, rank), tree, live, solvers);
    }
    tree.raise(rootSpan(), live);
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

  private double gap() {
    return (double) step * seats.size() / live;
  }

  private int rootSpan() {
    return (int) Math.min(seats.size(), gap() * GAPS_PER_ROOT);
  }

  private boolean lapsAreShort() {
    return live / solvers.tuning.minTurnsPerLap < step;
  }
}
