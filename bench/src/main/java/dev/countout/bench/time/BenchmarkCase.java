package dev.countout.bench.time;

/**
 * One input to time: a benchmark with a size and a shape.
 *
 * @param benchmark the benchmark of the game
 * @param size N
 * @param shape one of the benchmark's shapes
 * @param comparedContender the contender that the {@code compare} command times on this input
 */
public record BenchmarkCase(
    SolverBenchmark benchmark, long size, String shape, Contender comparedContender) {
  BenchmarkCase(SolverBenchmark benchmark, long size, String shape) {
    this(benchmark, size, shape, Contender.FAST);
  }

  public String name() {
    return benchmark.title()
        + " "
        + shape
        + " n="
        + size
        + (comparedContender == Contender.FAST ? "" : " " + comparedContender);
  }
}
