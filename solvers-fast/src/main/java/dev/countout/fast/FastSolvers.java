package dev.countout.fast;

import dev.countout.core.BalloonSolver;
import dev.countout.core.JosephusSolver;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;

/**
 * The solvers for billions of seats.
 *
 * <ul>
 *   <li>A Josephus order costs O(N log N) and 1.4 bits a seat.
 *   <li>With a constant step, one turn or one seat costs O(min(N, K log N)) and no memory.
 *   <li>With any other steps, one turn or one seat costs O(N) and no memory.
 *   <li>Finding the step of an order costs O(N log N) and 4.2 bytes a seat.
 *   <li>A balloon order costs O(N log N) and 4.2 to 8.4 bytes a balloon besides the notes.
 *   <li>Doing or undoing shuffles costs O(N), however many times they are repeated.
 * </ul>
 */
public final class FastSolvers implements Solvers {
  private FastSolvers() {}

  /** Returns the fast solvers. */
  public static Solvers create() {
    return new FastSolvers();
  }

  @Override
  public JosephusSolver josephus() {
    return new FastJosephus();
  }

  @Override
  public BalloonSolver balloons() {
    return new FastBalloons();
  }

  @Override
  public ShuffleSolver shuffles() {
    return new FastShuffles();
  }
}
