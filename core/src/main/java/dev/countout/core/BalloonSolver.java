package dev.countout.core;

/** Solves circles of {@link Balloons}. */
public interface BalloonSolver {
  /**
   * Returns the order in which the balloons pop. Costs O(1), because nothing is computed until a
   * method of the returned order is called.
   */
  Order order(Balloons balloons);
}
