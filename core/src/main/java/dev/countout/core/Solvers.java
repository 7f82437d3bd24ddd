package dev.countout.core;

/**
 * One implementation of all three problems. Solvers hold no state and start no threads unless they
 * are lent some, so they can be shared.
 */
public interface Solvers {
  /** Returns the solver of Josephus games. */
  JosephusSolver josephus();

  /** Returns the solver of balloon circles. */
  BalloonSolver balloons();

  /** Returns the solver of card shuffles. */
  ShuffleSolver shuffles();
}
