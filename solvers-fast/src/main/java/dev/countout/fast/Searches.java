package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** A game whose ranks are known in advance, and are named by searching a whole tree. */
final class Searches implements Removals {
  private final Ranks ranks;
  private final SeatTree tree;

  private Searches(Ranks ranks, SeatTree tree) {
    this.ranks = ranks;
    this.tree = tree;
  }

  /** Returns the rest of a game with {@code live} seats left, on as many threads as will pay. */
  static Removals of(Ranks ranks, SeatTree tree, int live, FastSolvers solvers) {
    tree.raiseFully(live, solvers.tuning);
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
