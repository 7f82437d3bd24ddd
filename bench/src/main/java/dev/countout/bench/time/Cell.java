package dev.countout.bench.time;

/**
 * One input to time.
 *
 * @param benchmark the game
 * @param size N
 * @param shape one of the benchmark's shapes
 * @param watched whom {@code compare} times on it
 */
public record Cell(SolverBenchmark benchmark, long size, String shape, Contender watched) {
  Cell(SolverBenchmark benchmark, long size, String shape) {
    this(benchmark, size, shape, Contender.FAST);
  }

  public String name() {
    return benchmark.title()
        + " "
        + shape
        + " n="
        + size
        + (watched == Contender.FAST ? "" : " " + watched);
  }
}
