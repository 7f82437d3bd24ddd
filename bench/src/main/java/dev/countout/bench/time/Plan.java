package dev.countout.bench.time;

import dev.countout.bench.cases.Game;
import dev.countout.bench.time.SolverBenchmark.ShapeNames;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What to time. An empty list stands for the usual choice.
 *
 * @param games the games
 * @param quick whether to take fewer inputs and shorter runs
 * @param sweep whether to take many shapes and only the two solvers
 * @param sizes the values of N
 * @param shapes the shapes
 * @param contenders the contenders besides the fast solver
 */
public record Plan(
    List<Game> games,
    boolean quick,
    boolean sweep,
    List<Long> sizes,
    List<String> shapes,
    List<Contender> contenders) {
  private static final List<Long> QUICK_SIZES = List.of(1_000L, 30_000L);
  private static final List<Long> SIZES = List.of(1_000L, 100_000L, 10_000_000L);

  /**
   * Enough balloons for the fast solver to take its way for circles that outgrow the cache, and
   * enough seats for threads.
   */
  private static final long FAR_HOPS_SIZE = 5_000_000;

  /** Few enough seats for a plain list. */
  private static final long SMALL_SIZE = 100;

  /** Returns the inputs on which {@code compare} times the fast solvers. */
  public static List<Cell> watched(List<Game> games, boolean quick) {
    List<Long> sizes = List.of(quick ? 100_000L : 1_000_000L);
    Plan plan = new Plan(games, quick, false, sizes, List.of(), List.of());
    List<Cell> cells = plan.cells();
    plan.addSurvivor(cells);
    if (!quick && games.contains(Game.BALLOONS)) {
      cells.add(new Cell(new BalloonsBenchmark(), FAR_HOPS_SIZE, "random"));
    }
    if (!quick) {
      cells.addAll(new Plan(games, true, false, List.of(SMALL_SIZE), List.of(), List.of()).cells());
    }
    if (!quick && games.contains(Game.JOSEPHUS)) {
      cells.add(new Cell(new JosephusBenchmark(), FAR_HOPS_SIZE, "k=0.618n", Contender.THREADS));
    }
    return cells;
  }

  List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    for (Game game : games) {
      SolverBenchmark benchmark =
          switch (game) {
            case JOSEPHUS -> new JosephusBenchmark();
            case BALLOONS -> new BalloonsBenchmark();
            case UNSHUFFLE -> new UnshuffleBenchmark();
          };
      addCells(benchmark, !sizes.isEmpty() ? sizes : quick ? QUICK_SIZES : SIZES, cells);
    }
    if (sizes.isEmpty() && shapes.isEmpty()) {
      addSurvivor(cells);
    }
    return cells;
  }

  private void addSurvivor(List<Cell> cells) {
    if (games.contains(Game.JOSEPHUS)) {
      addCells(new SurvivorBenchmark(), List.of(SurvivorBenchmark.SIZE), cells);
    }
  }

  private void addCells(SolverBenchmark benchmark, List<Long> chosenSizes, List<Cell> cells) {
    ShapeNames own = benchmark.shapes();
    List<String> usual = sweep ? own.sweep() : quick ? own.quick() : own.usual();
    for (String shape : shapes.isEmpty() ? usual : shapes) {
      chosenSizes.forEach(size -> cells.add(new Cell(benchmark, size, shape)));
    }
  }

  Set<Contender> field() {
    Set<Contender> field = EnumSet.of(Contender.FAST);
    List<Contender> usual = sweep ? List.of(Contender.NAIVE) : List.copyOf(Contender.USUAL);
    field.addAll(contenders.isEmpty() ? usual : contenders);
    return field;
  }
}
