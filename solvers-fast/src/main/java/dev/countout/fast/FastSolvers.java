package dev.countout.fast;

import dev.countout.core.BalloonSolver;
import dev.countout.core.JosephusSolver;
import dev.countout.core.ShuffleSolver;
import dev.countout.core.Solvers;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;

/**
 * Solvers that are fast enough for circles of billions of seats.
 *
 * <ul>
 *   <li>A whole Josephus order takes O(N log N) time and 1.4 bits of memory per seat. Above 67
 *       million seats, it takes up to 25 MB more.
 *   <li>With a constant step, finding one turn or one seat takes O(min(N, K log N)) time and
 *       constant memory.
 *   <li>With any other steps, finding one turn or one seat takes O(N) time and constant memory.
 *   <li>Finding the step that produces a given order takes O(N log N) time and 4.2 bytes per seat.
 *   <li>A whole balloon order takes O(N log N) time and 4.2 to 8.4 bytes per balloon, in addition
 *       to the notes.
 *   <li>Doing or undoing shuffles takes O(N) time, however many times the shuffles are repeated.
 * </ul>
 */
public final class FastSolvers implements Solvers {
  final Tuning tuning;

  /** The maximum number of threads for one game, including the caller's thread. */
  final int threads;

  final ThreadFactory factory;

  FastSolvers(Tuning tuning, int threads, ThreadFactory factory) {
    this.tuning = tuning;
    this.threads = threads;
    this.factory = factory;
  }

  /** Returns fast solvers that do all their work on the caller's thread. */
  public static Solvers create() {
    return new FastSolvers(Tuning.usual(), 1, null);
  }

  /**
   * Returns fast solvers that may play one game on up to {@code threads} ≥ 1 threads. The caller's
   * thread counts as one of them, and {@code factory} creates the others. The extra threads are
   * used only where they save time: for a Josephus order of millions of seats whose steps are large
   * or vary.
   *
   * <p>If {@code factory} returns null, the game continues with the threads that it already has.
   *
   * <p>The consumer of the seats is still called in order, on the caller's thread. All the extra
   * threads have ended by the time a call returns or throws. If an extra thread fails, the failure
   * is thrown on the caller's thread. If the caller is interrupted while extra threads are running,
   * the call throws {@link java.util.concurrent.CancellationException} and the caller's interrupt
   * status stays set.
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
