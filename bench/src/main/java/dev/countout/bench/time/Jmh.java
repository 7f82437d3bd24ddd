package dev.countout.bench.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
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

/** How JMH is run: in average time, one contender on one input at a time. */
public final class Jmh {
  /**
   * How long to run.
   *
   * @param warmups the iterations thrown away
   * @param iterations the iterations kept
   * @param millis the least length of each
   */
  record Effort(int warmups, int iterations, int millis) {
    static final Effort QUICK = new Effort(2, 2, 130);
    static final Effort FULL = new Effort(2, 5, 300);
    static final Effort SAMPLE = new Effort(5, 8, 40);

    private static final double SECONDS_TO_FORK = 0.6;

    double seconds(Job job) {
      return SECONDS_TO_FORK + (warmups + iterations) * Math.max(millis / 1e3, job.seconds());
    }
  }

  private Jmh() {}

  /** Times a contender in a JVM of its own, and counts what it allocates. */
  static RunResult fork(Cell cell, Contender contender, Effort effort) {
    return run(
        options(cell, contender, effort)
            .forks(1)
            .jvmArgsAppend(quietUnsafe())
            .addProfiler(GCProfiler.class));
  }

  /**
   * Returns one sample of the fast solver's average time, in nanoseconds: that of its best
   * iteration, since a neighbour on the machine can only ever slow one down. JMH does not fork
   * here, because {@code compare} has started this JVM for this one sample.
   */
  public static double sampleInThisJvm(Cell cell) {
    RunResult result = run(options(cell, cell.watched(), Effort.SAMPLE).forks(0));
    return result.getPrimaryResult().getStatistics().getMin();
  }

  /** From JDK 24, JMH's use of {@code Unsafe} prints warnings, unless it is allowed. */
  public static String[] quietUnsafe() {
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

  private static ChainedOptionsBuilder options(Cell cell, Contender contender, Effort effort) {
    return new OptionsBuilder()
        .include(Pattern.quote(cell.benchmark().getClass().getName() + "."))
        .param("size", Long.toString(cell.size()))
        .param("shape", cell.shape())
        .param("contender", contender.name())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .warmupIterations(effort.warmups())
        .warmupTime(TimeValue.milliseconds(effort.millis()))
        .measurementIterations(effort.iterations())
        .measurementTime(TimeValue.milliseconds(effort.millis()))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static RunResult run(ChainedOptionsBuilder options) {
    try {
      return new Runner(options.build()).runSingle();
    } catch (RunnerException e) {
      throw new Failure(Exit.BROKEN, "JMH failed: " + e.getMessage());
    }
  }
}
