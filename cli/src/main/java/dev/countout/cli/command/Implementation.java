package dev.countout.cli.command;

import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import dev.countout.naive.NaiveSolvers;
import java.util.concurrent.ThreadFactory;

/** The two sets of solvers. */
public enum Implementation {
  FAST(0.25, 13.5),
  NAIVE(32, 69);

  /** The heap that a solver needs for each seat of a Josephus game. */
  final double bytesPerSeat;

  /** The heap that a balloon or a card takes, to hold and to solve. */
  public final double bytesPerValue;

  Implementation(double bytesPerSeat, double bytesPerValue) {
    this.bytesPerSeat = bytesPerSeat;
    this.bytesPerValue = bytesPerValue;
  }

  /** Makes plain threads. The JDK's own factory takes longer to load. */
  private static final class Threads implements ThreadFactory {
    @Override
    public Thread newThread(Runnable job) {
      return new Thread(job);
    }
  }

  /** Returns the solvers, which may use so many threads. */
  public Solvers solvers(int threads) {
    return this == FAST ? FastSolvers.withThreads(threads, new Threads()) : NaiveSolvers.create();
  }
}
