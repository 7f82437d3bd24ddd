package dev.countout.fast;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Plays a game whose ranks can be computed in advance. For each batch, it computes the ranks and
 * then searches a full-height {@link SeatTree} for the seats that have those ranks.
 */
final class Searches implements Removals {
  private final Ranks ranks;
  private final SeatTree tree;

  /**
   * The number of the tree's stages to run. {@link SortedGroups} runs the rest, if there are any.
   */
  private final int stages;

  private Searches(Ranks ranks, SeatTree tree, int stages) {
    this.ranks = ranks;
    this.tree = tree;
    this.stages = stages;
  }

  /**
   * Returns the rest of a game that has {@code live} seats left. In a very large tree, {@link
   * SortedGroups} runs the lower stages.
   */
  static Removals of(Ranks ranks, SeatTree tree, int live, FastSolvers solvers) {
    Tuning tuning = solvers.tuning;
    tree.growToFullHeight(live, tuning);
    if (!isWorthSorting(tree, tuning)) {
      return through(tree.stages(), ranks, tree, live, solvers);
    }
    int upperStages = tree.firstStageInside(tuning.groupBlockShift);
    return new SortedGroups(through(upperStages, ranks, tree, live, solvers), tree, live, tuning);
  }

  /**
   * Returns searches that run the first {@code stages} stages. The result is a {@link Pipeline} if
   * extra threads are available and enough turns remain for them to save time.
   */
  private static Removals through(
      int stages, Ranks ranks, SeatTree tree, int live, FastSolvers solvers) {
    if (isWorthSharing(live, solvers)) {
      Pipeline pipeline = new Pipeline(ranks, tree, stages, live, solvers);
      if (pipeline.hasWorkers()) {
        return pipeline;
      }
    }
    return new Searches(ranks, tree, stages);
  }

  private static boolean isWorthSorting(SeatTree tree, Tuning tuning) {
    return tree.size() >= tuning.minGroupedSize;
  }

  private static boolean isWorthSharing(int live, FastSolvers solvers) {
    return solvers.threads > 1 && live >= solvers.tuning.minShared;
  }

  @Override
  public void next(IntArrayList batch) {
    ranks.next(batch);
    tree.descend(batch, 0, stages);
  }
}
