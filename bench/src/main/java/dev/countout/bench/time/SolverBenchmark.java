package dev.countout.bench.time;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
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
  record ShapeNames(List<String> quick, List<String> usual, List<String> sweep) {}

  @Param("1000")
  public long size;

  @Param("")
  public String shape;

  @Param("FAST")
  public Contender contender;

  /** A branch predictor learns one small input by heart, so up to this N they are rotated. */
  private static final int MAX_ROTATED = 10_000;

  private static final int VARIANTS = 50;

  private LongSupplier[] checksums;
  private int next;

  SolverBenchmark() {}

  abstract String title();

  abstract ShapeNames shapes();

  /**
   * Makes one of the inputs of a shape, and returns each contender's job on it, for those that have
   * one.
   */
  abstract Function<Contender, Optional<Job>> prepare(long size, String shape, int variant);

  @Setup
  public void setUp() {
    checksums =
        IntStream.range(0, size <= MAX_ROTATED ? VARIANTS : 1)
            .mapToObj(
                variant -> prepare(size, shape, variant).apply(contender).orElseThrow().checksum())
            .toArray(LongSupplier[]::new);
  }

  @Benchmark
  public long solve() {
    next = next + 1 == checksums.length ? 0 : next + 1;
    return checksums[next].getAsLong();
  }
}
