package dev.countout.fast;

import dev.countout.core.Solvers;
import java.util.Optional;

/**
 * The fast solvers with one strategy forced, as far as it can finish at all. This lives in their
 * package so that their strategies need be no part of the library's API.
 */
public final class Forced {
  private static final int NEVER = Integer.MAX_VALUE;

  private Forced() {}

  /** Returns the solvers that force the strategy of that name, if there is one. */
  public static Optional<Solvers> named(String name) {
    return Optional.ofNullable(
            switch (name) {
              case "small" ->
                  new Tuning(1 << 17, 1 << 17, 0, 48, 32, NEVER, 0, NEVER, NEVER, NEVER);
              case "words" -> new Tuning(0, 0, 0, 1 << 14, 32, NEVER, 0, NEVER, NEVER, NEVER);
              case "roots" -> new Tuning(0, 0, 0, 0, 1, NEVER, 0, NEVER, NEVER, NEVER);
              case "levels", "long" -> new Tuning(0, 0, 0, 0, NEVER, NEVER, 0, NEVER, NEVER, NEVER);
              case "blocks" -> new Tuning(0, 0, 0, 0, NEVER, 0, 0, NEVER, NEVER, NEVER);
              case "pipeline" -> new Tuning(0, 0, 0, 0, NEVER, 0, 0, NEVER, NEVER, 0);
              case "short" -> new Tuning(0, 0, 0, 48, 32, NEVER, 1 << 12, NEVER, NEVER, NEVER);
              case "far" -> new Tuning(0, 0, 0, 48, 32, NEVER, 0, 0, 0, NEVER);
              default -> null;
            })
        .map(tuning -> new FastSolvers(tuning, 2, Thread::new));
  }
}
