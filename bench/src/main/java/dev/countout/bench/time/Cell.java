package dev.countout.bench.time;

/**
 * One input to time.
 *
 * @param benchmark the problem
 * @param size N
 * @param shape one of the benchmark's shapes
 */
public record Cell(SolverBenchmark benchmark, long size, String shape) {
  public String name() {
    return benchmark.title() + " " + shape + " n=" + size;
  }
}
