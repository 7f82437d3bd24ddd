package dev.countout.judge.run;

import dev.countout.judge.run.Run.Ending;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.SystemFailure;
import dev.countout.queries.io.Visible;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * An external program, which can be run with resource limits. Every process that it starts is
 * killed when the run ends. Several threads may run the same program at once.
 *
 * <p>Its standard streams are files, as on an online judge, so no pipe can fill up and block it.
 *
 * @param command the program and its arguments
 * @param environment variables to add to its environment
 * @param stackKilobytes the stack limit to give it, or 0 to start it with no {@link ShellWrapper}
 */
public record Program(List<String> command, Map<String, String> environment, long stackKilobytes) {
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

  /** The exit codes of a program that was killed by SIGHUP, SIGINT or SIGTERM. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  /**
   * How long to wait for Countout's own shutdown after the program was interrupted. Ctrl-C signals
   * both processes, but the program may exit first.
   */
  private static final long SIGNAL_MILLIS = 250;

  /** Runs a tool that needs no input, such as a compiler, for at most {@code seconds}. */
  public static <T> T runTool(List<String> command, double seconds, Function<Run, T> reader) {
    return new Program(command, Map.of(), 0).runWithoutInput(Limits.ofClock(seconds), reader);
  }

  /** Runs the program, and passes the run to {@code reader} while its output files still exist. */
  public <T> T run(Path input, Limits limits, Function<Run, T> reader) {
    return run(Redirect.from(input.toFile()), limits, reader);
  }

  /** Runs the program with an open but empty standard input, so that any read blocks. */
  public <T> T runWithoutInput(Limits limits, Function<Run, T> reader) {
    return run(Redirect.PIPE, limits, reader);
  }

  private <T> T run(Redirect input, Limits limits, Function<Run, T> reader) {
    try (TempFolder folder = new TempFolder();
        ProcessTree tree = new ProcessTree()) {
      return reader.apply(runIn(folder, tree, input, limits));
    } catch (IOException e) {
      throw SystemFailure.cannotWrite("a temporary folder", e);
    } catch (InterruptedException e) {
      throw SystemFailure.interrupted();
    }
  }

  private Run runIn(TempFolder folder, ProcessTree tree, Redirect input, Limits limits)
      throws IOException, InterruptedException {
    File output = folder.file("out").toFile();
    File errors = folder.file("err").toFile();
    ShellWrapper wrapper = new ShellWrapper(folder.file("log"));
    ProcessBuilder builder =
        new ProcessBuilder(stackKilobytes > 0 ? wrapper.wrap(command, stackKilobytes) : command)
            .redirectInput(input)
            .redirectOutput(output)
            .redirectError(Redirect.appendTo(errors));
    builder.environment().putAll(environment);
    Process process = start(tree, builder);
    UsageMeter usage = new UsageMeter(process);
    Ending ending = watch(process, usage, limits, output, errors);
    double clockSeconds = usage.clockSeconds();
    double seconds = Math.max(usage.processorSeconds(), wrapper.processorSeconds());
    tree.kill();
    int exitCode = process.waitFor();
    tree.checkNotShutDown(INTERRUPTED.contains(exitCode) ? SIGNAL_MILLIS : 0);
    if (output.getUsableSpace() == 0) {
      throw new IOException("No space left on device");
    }
    ShellWrapper.startFailure(exitCode, errors.toPath())
        .ifPresent(
            reason -> {
              throw cannotStart(reason);
            });
    boolean endedLate = ending == Ending.EXITED && seconds > limits.processorSeconds();
    return new Run(
        endedLate ? Ending.PROCESSOR_TIME : ending,
        exitCode,
        wrapper.sawSignal(),
        seconds,
        clockSeconds,
        usage.peakBytes(),
        output.toPath(),
        errors.toPath());
  }

  private Process start(ProcessTree tree, ProcessBuilder builder) {
    try {
      return tree.start(builder);
    } catch (IOException e) {
      throw cannotStart((e.getCause() != null ? e.getCause() : e).getMessage());
    }
  }

  private BadInput cannotStart(String reason) {

    return new BadInput("cannot start " + Visible.quoted(command.get(0)) + ": " + reason);
  }

  /** Waits until the program exits or exceeds a limit. */
  private static Ending watch(
      Process process, UsageMeter usage, Limits limits, File output, File errors)
      throws IOException, InterruptedException {
    // Memory can only be read while the program runs, so a memory limit needs frequent samples.
    long longestPoll = limits.memoryBytes() < Long.MAX_VALUE ? MIN_POLL_MILLIS : MAX_POLL_MILLIS;
    for (long poll = MIN_POLL_MILLIS; ; poll = Math.min(2 * poll, longestPoll)) {
      boolean exited = process.waitFor(poll, TimeUnit.MILLISECONDS);
      if (!exited) {
        usage.sample();
      }
      if (output.length() > limits.outputBytes()) {
        return Ending.OUTPUT;
      } else if (usage.peakBytes() > limits.memoryBytes()) {
        return Ending.MEMORY;
      } else if (exited) {
        return Ending.EXITED;
      } else if (usage.processorSeconds() > limits.processorSeconds()) {
        return Ending.PROCESSOR_TIME;
      } else if (usage.clockSeconds() > limits.clockSeconds()) {
        return Ending.CLOCK_TIME;
      } else if (errors.length() > MAX_ERROR_BYTES) {
        Files.write(errors.toPath(), new byte[0]);
      }
    }
  }
}
