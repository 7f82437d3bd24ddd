package dev.countout.cli.command;

import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import dev.countout.naive.NaiveSolvers;
import java.util.concurrent.Executors;

/** The two sets of solvers. */
public enum Implementation {
  FAST,
  NAIVE;

  /** Returns the solvers. The fast solvers may use up to {@code threads} threads. */
  public Solvers solvers(int threads) {
    return this == FAST
        ? FastSolvers.withThreads(threads, Executors.defaultThreadFactory())
        : NaiveSolvers.create();
  }
}
