package dev.countout.bench.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.queries.io.SystemFailure;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH in average-time mode, with one contender and one input per run. */
public final class Jmh {
  /**
   * How long JMH runs a benchmark.
   *
   * @param warmups the number of warm-up iterations, whose times are discarded
   * @param iterations the number of measured iterations
   * @param millis the minimum duration of each iteration, in milliseconds
   */
  record RunLength(int warmups, int iterations, int millis) {
    static final RunLength QUICK = new RunLength(2, 2, 130);
    static final RunLength FULL = new RunLength(2, 5, 300);
    static final RunLength SAMPLE = new RunLength(5, 8, 40);

    private static final double SECONDS_TO_FORK = 0.6;

    double seconds(Workload workload) {
      return SECONDS_TO_FORK + (warmups + iterations) * Math.max(millis / 1e3, workload.seconds());
    }
  }

  private Jmh() {}

  /** Times a contender in a separate JVM, and measures how much memory it allocates. */
  static RunResult fork(BenchmarkCase benchmarkCase, Contender contender, RunLength runLength) {
    return run(
        options(benchmarkCase, contender, runLength)
            .forks(1)
            .jvmArgsAppend(optionsToAllowUnsafe())
            .addProfiler(GCProfiler.class));
  }

  /**
   * Times the case's {@code comparedContender}, and returns the average time of the fastest
   * iteration in nanoseconds. The fastest iteration is used because other processes on the machine
   * can only make an iteration slower. JMH does not fork here, because {@code compare} has already
   * started a new JVM for this sample.
   */
  public static double sampleInThisJvm(BenchmarkCase benchmarkCase) {
    RunResult result =
        run(options(benchmarkCase, benchmarkCase.comparedContender(), RunLength.SAMPLE).forks(0));
    return result.getPrimaryResult().getStatistics().getMin();
  }

  /**
   * Returns the JVM options that allow JMH to use {@code Unsafe}. Without them, JDK 24 and later
   * print warnings.
   */
  public static String[] optionsToAllowUnsafe() {
    return Runtime.version().feature() < 24
        ? new String[0]
        : new String[] {"--sun-misc-unsafe-memory-access=allow"};
  }

  static String json(List<RunResult> results) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(bytes, true, UTF_8);
    ResultFormatFactory.getInstance(ResultFormatType.JSON, out).writeOut(results);
    return bytes.toString(UTF_8);
  }

  private static ChainedOptionsBuilder options(
      BenchmarkCase benchmarkCase, Contender contender, RunLength runLength) {
    return new OptionsBuilder()
        .include(Pattern.quote(benchmarkCase.benchmark().getClass().getName() + "."))
        .param("size", Long.toString(benchmarkCase.size()))
        .param("shape", benchmarkCase.shape())
        .param("contender", contender.name())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .warmupIterations(runLength.warmups())
        .warmupTime(TimeValue.milliseconds(runLength.millis()))
        .measurementIterations(runLength.iterations())
        .measurementTime(TimeValue.milliseconds(runLength.millis()))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static RunResult run(ChainedOptionsBuilder options) {
    try {
      return new Runner(options.build()).runSingle();
    } catch (RunnerException e) {
      throw new SystemFailure("JMH failed: " + e.getMessage());
    }
  }
}
