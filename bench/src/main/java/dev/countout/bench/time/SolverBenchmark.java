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

/**
 * The base class of the JMH benchmarks, with one subclass for each kind of question. The timed code
 * solves a prepared input, and returns a checksum of the answer.
 */
@State(Scope.Benchmark)
public abstract class SolverBenchmark {
  /**
   * The names of the shapes that each kind of run times.
   *
   * @param quick the shapes for {@code --quick}
   * @param full the shapes for a full run of {@code time} or {@code compare}
   * @param sweep the shapes for {@code --sweep}, which looks for inputs on which no strategy is
   *     fast
   */
  record ShapeNames(List<String> quick, List<String> full, List<String> sweep) {}

  @Param("1000")
  public long size;

  @Param("")
  public String shape;

  @Param("FAST")
  public Contender contender;

  /**
   * Up to this N, the benchmark cycles through several inputs. If it repeated one small input, the
   * CPU's branch predictor would learn that input, and the times would be too low.
   */
  private static final int MAX_SIZE_WITH_VARIANTS = 10_000;

  private static final int VARIANTS = 50;

  private LongSupplier[] checksums;
  private int next;

  SolverBenchmark() {}

  abstract String title();

  abstract ShapeNames shapes();

  /**
   * Generates one input, and returns a function that gives each contender's workload for it. The
   * function's result is empty if the contender cannot solve this input. {@code variant} selects
   * one of several inputs with the same size and shape.
   */
  abstract Function<Contender, Optional<Workload>> prepare(long size, String shape, int variant);

  @Setup
  public void setUp() {
    checksums =
        IntStream.range(0, size <= MAX_SIZE_WITH_VARIANTS ? VARIANTS : 1)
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
