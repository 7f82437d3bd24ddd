package dev.countout.fast;

import dev.countout.core.BalloonSolver;
import dev.countout.core.JosephusSolver;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;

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
  final Tuning tuning;

  /** The most threads that one game may use, with the caller's. */
  final int threads;

  final ThreadFactory factory;

  FastSolvers(Tuning tuning, int threads, ThreadFactory factory) {
    this.tuning = tuning;
    this.threads = threads;
    this.factory = factory;
  }

  /** Returns the fast solvers. They start no thread. */
  public static Solvers create() {
    return new FastSolvers(Tuning.usual(), 1, null);
  }

  /**
   * Returns fast solvers that may play one game on up to {@code threads} ≥ 1 threads, of which the
   * caller's is one and {@code factory} makes the others. That pays for a Josephus order of
   * millions of seats whose steps are large or vary, and is done for no other.
   *
   * <p>If {@code factory} returns null, the game carries on with the threads that it has.
   *
   * <p>A consumer is still called in order, on the caller's thread. The other threads have ended by
   * the time that a call returns or throws, and an error in one is thrown to the caller. If the
   * caller is interrupted while it has them, it keeps that status and gets a {@link
   * java.util.concurrent.CancellationException}.
   */
  public static Solvers withThreads(int threads, ThreadFactory factory) {
    if (threads < 1) {
      throw new IllegalArgumentException("the threads must be at least 1, not " + threads);
    }
    return new FastSolvers(Tuning.usual(), threads, Objects.requireNonNull(factory));
  }

  @Override
  public JosephusSolver josephus() {
    return new FastJosephus(this);
  }

  @Override
  public BalloonSolver balloons() {
    return new FastBalloons(tuning);
  }

  @Override
  public ShuffleSolver shuffles() {
    return new FastShuffles();
  }
}
