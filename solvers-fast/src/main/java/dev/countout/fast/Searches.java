package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Plays a game whose ranks can be computed in advance. For each batch, it computes the ranks and
 * then searches a full-height {@link SeatTree} for the seats that have those ranks.
 */
final class Searches implements Removals {
  private final Ranks ranks;
  private final SeatTree tree;

  private Searches(Ranks ranks, SeatTree tree) {
    this.ranks = ranks;
    this.tree = tree;
  }

  /**
   * Returns the rest of a game that has {@code live} seats left. The result is a {@link Pipeline}
   * if extra threads are available and enough turns remain for them to save time.
   */
  static Removals of(Ranks ranks, SeatTree tree, int live, FastSolvers solvers) {
    tree.growToFullHeight(live, solvers.tuning);
    if (isWorthSharing(live, solvers)) {
      Pipeline pipeline = new Pipeline(ranks, tree, live, solvers);
      if (pipeline.hasWorkers()) {
        return pipeline;
      }
    }
    return new Searches(ranks, tree);
  }

  private static boolean isWorthSharing(int live, FastSolvers solvers) {
    return solvers.threads > 1 && live >= solvers.tuning.minShared;
  }

  @Override
  public void next(IntArrayList batch) {
    ranks.next(batch);
    tree.remove(batch);
  }
}
