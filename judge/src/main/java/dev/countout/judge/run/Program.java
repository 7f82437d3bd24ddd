package dev.countout.judge.run;

import dev.countout.judge.run.RunSummary.Ending;
import dev.countout.judge.sandbox.ExitStatus;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.SystemFailure;
import dev.countout.queries.io.TempFolder;
import dev.countout.queries.io.Visible;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An external program, which can be run with resource limits. Every process that Countout starts is
 * started here, and every process that it starts in turn is killed when the run ends. Several
 * threads may run the same program at once.
 *
 * <p>Its standard streams are files, as on an online judge, so no pipe can fill up and block it.
 *
 * @param command the program and its arguments
 * @param isolation how it is kept apart; without one, it runs in the user's folder and environment
 * @param stackKilobytes the stack limit to give it, or 0 to leave the limit as it is
 */
public record Program(List<String> command, Optional<Isolation> isolation, long stackKilobytes) {
  /** The {@code java} command of the JDK that runs Countout. */
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /**
   * The file for standard error is emptied when it exceeds this size, so that it cannot fill the
   * disk.
   */
  private static final long MAX_ERROR_BYTES = 1 << 26;

  /**
   * The first interval between measurements. The interval then doubles up to {@code
   * MAX_POLL_MILLIS}, because measuring takes processor time from other jobs.
   */
  private static final long MIN_POLL_MILLIS = 2;

  private static final long MAX_POLL_MILLIS = 25;

  /** About the most memory that a program can fill in a millisecond. */
  private static final long BYTES_PER_MILLI = 16 * Limits.MEGABYTE;

  /** The exit code of a program that was killed by SIGXFSZ, for writing too large a file. */
  private static final int FILE_TOO_LARGE = 128 + 25;

  /** Runs one of the user's own tools that needs no input, for at most {@code seconds}. */
  public static <T> T runTool(List<String> command, double seconds, Function<Run, T> reader) {
    return new Program(command, Optional.empty(), 0)
        .runWithoutInput(Limits.ofClock(seconds), reader);
  }

  /** Runs the program with an open but empty standard input, so that any read blocks. */
  public <T> T runWithoutInput(Limits limits, Function<Run, T> reader) {
    return run(new Streams(Optional.empty(), Map.of(), Optional.empty()), limits, reader);
  }

  /** Returns the same program with more arguments. */
  public Program withArguments(List<String> arguments) {
    return new Program(
        Stream.concat(command.stream(), arguments.stream()).toList(), isolation, stackKilobytes);
  }

  /** Runs the program. Only a program with an isolation has a folder for the named files. */
  public <T> T run(Streams streams, Limits limits, Function<Run, T> reader) {
    try (TempFolder folder = new TempFolder()) {
      Setup setup = setUp(folder, streams.input(), limits);
      for (Map.Entry<String, Path> file : streams.files().entrySet()) {
        Files.copy(file.getValue(), setup.workingFolder().resolve(file.getKey()));
      }
      try (Child child =
          isolation
              .filter(Isolation::sandboxed)
              .<Child>map(confined -> new ConfinedChild(setup, confined.access()))
              .orElseGet(() -> new FreeChild(setup))) {
        if (streams.outputFile().isEmpty()) {
          return reader.apply(supervise(child, setup, limits));
        }
        // What the program prints is ignored, so only the limit on a file's size applies to it.
        Run run = supervise(child, setup, limits.withAnyOutput());
        return reader.apply(
            run.withOutput(
                setup.workingFolder().resolve(streams.outputFile().get()),
                folder.newFile(),
                limits));
      }
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary folder", e);
    } catch (InterruptedException e) {
      throw SystemFailure.interrupted();
    }
  }

  private Setup setUp(TempFolder folder, Optional<Path> input, Limits limits) throws IOException {
    Path output = folder.file("out");
    Path errors = folder.file("err");
    if (isolation.isEmpty()) {
      return new Setup(
          command,
          System.getenv(),
          Path.of("."),
          input,
          output,
          errors,
          stackKilobytes,
          0,
          limits.systemSeconds());
    }
    Path work = folder.file("work");
    // The system has one limit for all files, so it must leave room for a long standard output.
    long fileBytes =
        limits.outputBytes() == Long.MAX_VALUE
            ? Limits.MAX_FILE_BYTES
            : Math.max(Limits.MAX_FILE_BYTES, limits.outputBytes() + 1);
    return new Setup(
        command,
        isolation.get().prepare(work),
        work,
        input,
        output,
        errors,
        stackKilobytes,
        fileBytes,
        limits.systemSeconds());
  }

  private Run supervise(Child child, Setup setup, Limits limits)
      throws IOException, InterruptedException {
    try {
      child.start();
    } catch (IOException e) {
      throw cannotStart((e.getCause() != null ? e.getCause() : e).getMessage());
    }
    UsageMeter usage = new UsageMeter(child);
    Ending ending = watch(child, usage, limits, setup);
    double clockSeconds = usage.clockSeconds();
    double sampledSeconds = usage.processorSeconds();
    ExitStatus exit = child.finish();
    child.checkNotShutDown(0);
    double seconds = Math.max(sampledSeconds, exit.processorSeconds());
    if (setup.output().toFile().getUsableSpace() == 0) {
      throw new IOException("No space left on device");
    }
    if (isolation.isEmpty()) {
      Optional<String> reason = ShellWrapper.startFailure(exit.code(), setup.errors());
      if (reason.isPresent()) {
        throw cannotStart(reason.get());
      }
    } else if (ending == Ending.EXITED
        && ((exit.bySignal() && exit.code() == FILE_TOO_LARGE)
            || TempFolder.largestFile(setup.workingFolder()) >= Limits.MAX_FILE_BYTES)) {
      ending = Ending.FILE_SIZE;
    }
    boolean endedLate = ending == Ending.EXITED && seconds > limits.processorSeconds();
    return new Run(
        new RunSummary(
            endedLate ? Ending.PROCESSOR_TIME : ending,
            exit.code(),
            exit.bySignal(),
            seconds,
            clockSeconds,
            usage.peakBytes()),
        setup.output(),
        setup.errors());
  }

  private BadInput cannotStart(String reason) {
    return new BadInput("cannot start " + Visible.quoted(command.get(0)) + ": " + reason);
  }

  /** Waits until the program exits or exceeds a limit. */
  private Ending watch(Child child, UsageMeter usage, Limits limits, Setup setup)
      throws IOException, InterruptedException {
    for (long poll = MIN_POLL_MILLIS; ; poll = Math.min(2 * poll, MAX_POLL_MILLIS)) {
      // Memory can only be read while the program runs, so it is read more often near its limit.
      long millisToLimit = (limits.memoryBytes() - usage.peakBytes()) / BYTES_PER_MILLI;
      boolean exited = child.waitFor(Math.max(MIN_POLL_MILLIS, Math.min(poll, millisToLimit)));
      if (!exited) {
        usage.sample();
      }
      if (setup.output().toFile().length() > limits.outputBytes()) {
        return Ending.OUTPUT;
      } else if (isolation.isPresent() && usage.hasTooManyProcesses()) {
        return Ending.PROCESSES;
      } else if (usage.peakBytes() > limits.memoryBytes()) {
        return Ending.MEMORY;
      } else if (exited) {
        return Ending.EXITED;
      } else if (usage.processorSeconds() > limits.processorSeconds()) {
        return Ending.PROCESSOR_TIME;
      } else if (usage.ownClockSeconds() > limits.clockSeconds()) {
        return Ending.CLOCK_TIME;
      } else if (setup.errors().toFile().length() > MAX_ERROR_BYTES) {
        Files.write(setup.errors(), new byte[0]);
      }
    }
  }
}
