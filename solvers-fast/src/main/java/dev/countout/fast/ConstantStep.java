package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A clockwise game with one K, played in whichever stage is cheapest as the circle thins.
 *
 * <p>The choice follows the <i>gap</i> between the indices of successive leavers, K · N / live. It
 * only grows, so the stages come in order: laps over the bitmap's words, laps over the roots of
 * ever taller trees, and at last searches from the root of the whole tree.
 *
 * <p>The constants come from the K sweep of {@code time josephus --sweep}.
 */
final class ConstantStep implements Removals {
  /** Past this gap, too many of the words swept have nobody leaving. */
  private static final int MAX_WORD_GAP = 48;

  /** A root spans at least so many gaps, so that the sweep seldom passes one with no leaver. */
  private static final int GAPS_PER_ROOT = 2;

  /** With fewer turns to a lap, laps save too few levels of the tree to pay. */
  private static final int MIN_TURNS_PER_LAP = 32;

  private final long step;
  private final Bitmap seats;
  private final SeatTree tree;
  private int live;
  private Removals stage;

  /** Begins a game of {@code size} seats in which the seat of {@code firstIndex} leaves first. */
  ConstantStep(int size, long step, int firstIndex) {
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

  private boolean isOutgrown(Laps laps) {
    if (laps instanceof WordLaps) {
      return gap() > MAX_WORD_GAP;
    }
    return lapsAreShort() || rootSpan() > 1L << tree.rootShift();
  }

  private Removals cheapestStage(int rank) {
    if (gap() <= MAX_WORD_GAP) {
      return new WordLaps(seats, (int) step, rank);
    }
    if (lapsAreShort()) {
      tree.raise(seats.size(), live);
      return new Strides(tree, live, step, rank);
    }
    tree.raise(rootSpan(), live);
    return new RootLaps(seats, tree, (int) step, rank);
  }

  private double gap() {
    return (double) step * seats.size() / live;
  }

  private int rootSpan() {
    return (int) (gap() * GAPS_PER_ROOT);
  }

  private boolean lapsAreShort() {
    return live / MIN_TURNS_PER_LAP < step;
  }
}
