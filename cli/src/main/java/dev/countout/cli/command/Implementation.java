package dev.countout.cli.command;

import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import dev.countout.naive.NaiveSolvers;
import java.util.concurrent.ThreadFactory;

/** The two sets of solvers. */
public enum Implementation {
  FAST,
  NAIVE;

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
