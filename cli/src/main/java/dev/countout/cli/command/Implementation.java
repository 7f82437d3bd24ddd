package dev.countout.cli.command;

import dev.countout.core.Solvers;
import dev.countout.fast.FastSolvers;
import dev.countout.naive.NaiveSolvers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;

/** The sets of solvers that {@code --impl} chooses between. */
public enum Implementation {
  FAST {
    @Override
    public Solvers solvers(int threads) {
      return FastSolvers.withThreads(threads, Executors.defaultThreadFactory());
    }
  },
  NAIVE {
    @Override
    public Solvers solvers(int threads) {
      return NaiveSolvers.create();
    }
  };

  /** Returns the solvers, which may use up to {@code threads} threads. */
  public abstract Solvers solvers(int threads);

  /** Returns the names that {@code --impl} accepts. */
  static String[] names() {
    List<String> names = new ArrayList<>();
    for (Implementation each : values()) {
      names.add(each.name().toLowerCase(Locale.ROOT));
    }
    return names.toArray(new String[0]);
  }
}
