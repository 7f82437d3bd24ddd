package dev.countout.bench.time;

import dev.countout.bench.time.SolverBenchmark.ShapeNames;
import dev.countout.problems.Game;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The inputs and contenders to time. An empty list of sizes, shapes or contenders selects the
 * default.
 *
 * @param games the games
 * @param quick whether to use fewer inputs and shorter runs
 * @param sweep whether to use many more shapes, and by default only the fast and naive solvers
 * @param sizes the values of N
 * @param shapes the shapes
 * @param contenders the contenders to time in addition to the fast solver
 */
public record TimingPlan(
    List<Game> games,
    boolean quick,
    boolean sweep,
    List<Long> sizes,
    List<String> shapes,
    List<Contender> contenders) {
  private static final List<Long> QUICK_SIZES = List.of(1_000L, 30_000L);
  private static final List<Long> SIZES = List.of(1_000L, 100_000L, 10_000_000L);

  /**
   * A size at which the fast solver uses its balloon strategy for circles that do not fit in the
   * CPU cache. It is also large enough for the Josephus solver to use several threads.
   */
  private static final long LARGE_SIZE = 5_000_000;

  /** A size at which the fast solver keeps the seats in a plain list. */
  private static final long SMALL_SIZE = 100;

  /** Returns the inputs on which {@code compare} times the fast solvers. */
  public static List<BenchmarkCase> casesForCompare(List<Game> games, boolean quick) {
    List<Long> sizes = List.of(quick ? 100_000L : 1_000_000L);
    TimingPlan plan = new TimingPlan(games, quick, false, sizes, List.of(), List.of());
    List<BenchmarkCase> cases = plan.cases();
    plan.addSurvivor(cases);
    if (!quick && games.contains(Game.BALLOONS)) {
      cases.add(new BenchmarkCase(new BalloonsBenchmark(), LARGE_SIZE, "random"));
    }
    if (!quick) {
      cases.addAll(
          new TimingPlan(games, true, false, List.of(SMALL_SIZE), List.of(), List.of()).cases());
    }
    if (!quick && games.contains(Game.JOSEPHUS)) {
      cases.add(
          new BenchmarkCase(new JosephusBenchmark(), LARGE_SIZE, "k=0.618n", Contender.THREADS));
    }
    return cases;
  }

  List<BenchmarkCase> cases() {
    List<BenchmarkCase> cases = new ArrayList<>();
    for (Game game : games) {
      SolverBenchmark benchmark =
          switch (game) {
            case JOSEPHUS -> new JosephusBenchmark();
            case BALLOONS -> new BalloonsBenchmark();
            case UNSHUFFLE -> new UnshuffleBenchmark();
          };
      addCases(benchmark, !sizes.isEmpty() ? sizes : quick ? QUICK_SIZES : SIZES, cases);
    }
    if (sizes.isEmpty() && shapes.isEmpty()) {
      addSurvivor(cases);
    }
    return cases;
  }

  private void addSurvivor(List<BenchmarkCase> cases) {
    if (games.contains(Game.JOSEPHUS)) {
      addCases(new SurvivorBenchmark(), List.of(SurvivorBenchmark.SIZE), cases);
    }
  }

  private void addCases(
      SolverBenchmark benchmark, List<Long> chosenSizes, List<BenchmarkCase> cases) {
    ShapeNames own = benchmark.shapes();
    List<String> defaults = sweep ? own.sweep() : quick ? own.quick() : own.full();
    for (String shape : shapes.isEmpty() ? defaults : shapes) {
      chosenSizes.forEach(size -> cases.add(new BenchmarkCase(benchmark, size, shape)));
    }
  }

  Set<Contender> timedContenders() {
    Set<Contender> timedContenders = EnumSet.of(Contender.FAST);
    List<Contender> defaults = sweep ? List.of(Contender.NAIVE) : List.copyOf(Contender.DEFAULTS);
    timedContenders.addAll(contenders.isEmpty() ? defaults : contenders);
    return timedContenders;
  }
}
