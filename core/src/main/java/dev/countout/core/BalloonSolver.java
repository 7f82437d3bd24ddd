package dev.countout.core;

/** Solves circles of {@link Balloons}. */
public interface BalloonSolver {
  /** Returns the order of popping. Costs O(1): the work is done when the order is asked. */
  Order order(Balloons balloons);
}
