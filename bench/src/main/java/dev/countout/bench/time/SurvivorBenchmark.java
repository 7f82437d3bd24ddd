package dev.countout.bench.time;

import dev.countout.core.Josephus;
import dev.countout.fast.FastSolvers;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Times the search for the survivor in a circle that is far too large to play turn by turn. Only
 * the fast solver can do this.
 */
public class SurvivorBenchmark extends SolverBenchmark {
  static final long SIZE = 1_000_000_000_000_000_000L;

  private static final long STEP = 1_000_000;

  public SurvivorBenchmark() {}

  @Override
  String title() {
    return "survivor";
  }

  @Override
  ShapeNames shapes() {
    return new ShapeNames(List.of(), List.of("k=" + STEP), List.of());
  }

  @Override
  Function<Contender, Optional<Workload>> prepare(long size, String shape, int variant) {
    Workload workload =
        Workload.ofSurvivor(FastSolvers.create().josephus().order(Josephus.of(size, STEP)));
    return contender -> Optional.of(workload).filter(fast -> contender == Contender.FAST);
  }
}
