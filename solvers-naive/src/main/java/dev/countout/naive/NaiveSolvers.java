package dev.countout.naive;

import dev.countout.core.BalloonSolver;
import dev.countout.core.JosephusSolver;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;

/**
 * Solvers that simulate every game on a deque, using about 24 bytes per seat.
 *
 * <p>The cost of a turn is its count modulo the number of seats left, so a whole order costs up to
 * O(N²). A query for a single seat or turn also plays the game, so it throws an {@link
 * IllegalArgumentException} if N is greater than {@link dev.countout.core.Order#MAX_PLAYED}.
 * Finding the two shuffles that produced a deck tries every pair of Ks, and costs O(N log² N).
 */
public final class NaiveSolvers implements Solvers {
  private NaiveSolvers() {}

  /** Returns the naive solvers. */
  public static Solvers create() {
    return new NaiveSolvers();
  }

  @Override
  public JosephusSolver josephus() {
    return new NaiveJosephus();
  }

  @Override
  public BalloonSolver balloons() {
    return new NaiveBalloons();
  }

  @Override
  public ShuffleSolver shuffles() {
    return new NaiveShuffles();
  }
}
