package dev.countout.bench.time;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one whole answer, from a prepared instance to a checksum. A subclass is one problem. */
@State(Scope.Benchmark)
public abstract class SolverBenchmark {
  /**
   * The shapes of a problem.
   *
   * @param quick those of a quick run
   * @param usual those of a full run, which {@code compare} watches too
   * @param sweep those that look for a hole between strategies
   */
  record Shapes(List<String> quick, List<String> usual, List<String> sweep) {}

  @Param("1000")
  public long size;

  @Param("")
  public String shape;

  @Param("FAST")
  public Contender contender;

  private LongSupplier checksum;

  SolverBenchmark() {}

  abstract String title();

  abstract Shapes shapes();

  /** Makes the input, and returns each contender's job on it, for those that have one. */
  abstract Function<Contender, Optional<Job>> prepare(long size, String shape);

  @Setup
  public void setUp() {
    checksum = prepare(size, shape).apply(contender).orElseThrow().checksum();
  }

  @Benchmark
  public long solve() {
    return checksum.getAsLong();
  }
}
