package dev.countout.core;

/**
 * A set of solvers, one for each of the three problems. Solvers are stateless, so they can be
 * shared between threads. They work on the calling thread only, unless the caller gives them more
 * threads to use.
 */
public interface Solvers {
  /** Returns the solver of Josephus games. */
  JosephusSolver josephus();

  /** Returns the solver of balloon circles. */
  BalloonSolver balloons();

  /** Returns the solver of card shuffles. */
  ShuffleSolver shuffles();
}
