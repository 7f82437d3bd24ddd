package dev.countout.naive;

import dev.countout.core.BalloonSolver;
import dev.countout.core.JosephusSolver;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;

/**
 * The solvers that act every game out on a deque, at about 24 bytes a seat.
 *
 * <p>A turn costs its count modulo the seats left, so an order costs up to O(N²). Point queries
 * play the game too, and are refused past {@link dev.countout.core.Order#MAX_PLAYED} seats. Two
 * shuffles are undone by trying every pair of Ks, in O(N log² N).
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
