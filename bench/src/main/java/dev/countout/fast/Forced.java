package dev.countout.fast;

import dev.countout.core.Solvers;
import java.util.Optional;

/**
 * Creates fast solvers that are forced to use one strategy, on every game that the strategy can
 * finish in a reasonable time. This class is in the solvers' package so that the strategies need
 * not be part of the library's public API.
 */
public final class Forced {
  private Forced() {}

  /** Returns the solvers that force the strategy of that name, if there is one. */
  public static Optional<Solvers> named(String name) {
    Tuning tree = Tuning.treeOnly();
    return Optional.ofNullable(
            switch (name) {
              case "small" -> Tuning.usual().listsUpTo(1 << 17);
              case "words" -> tree.wordLapsUpTo(1 << 14).rootLapsFrom(32);
              case "array" -> tree.arrayLapsUpTo(1 << 10, 2);
              case "roots" -> tree.rootLapsFrom(1);
              case "levels", "long" -> tree;
              case "blocks" -> tree.topBlocksFrom(0);
              case "groups" -> tree.topBlocksFrom(0).groupsFrom(0).groupsOf(10, 4);
              case "pipeline" -> tree.topBlocksFrom(0).pipelineFrom(0);
              case "short" -> tree.shortHopsUpTo(1 << 12);
              case "far" -> tree.farHopsFrom(0);
              default -> null;
            })
        .map(tuning -> new FastSolvers(tuning, 2, Thread::new));
  }
}
