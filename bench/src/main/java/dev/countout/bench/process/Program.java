package dev.countout.bench.process;

import dev.countout.bench.process.Run.Ending;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Another program, run within limits. Nothing that it starts outlives a run.
 *
 * <p>Its three streams are files, as on a judge. So no pipe can fill up, and no thread need read.
 */
public final class Program implements AutoCloseable {

  /** The launcher of the JVM that runs this process. */
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** Standard error is emptied when it has grown to this, so that a flood cannot fill the disk. */
  private static final long MAX_ERROR_BYTES = 1 << 26;

  private static final long POLL_NANOS = 1_000_000;

  /** How long this process is given to notice a signal that has reached the program too. */
  private static final long SIGNAL_MILLIS = 250;

  /** The exit codes of a program that SIGHUP, SIGINT or SIGTERM has ended. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  private final List<String> command;
  private final Scratch scratch = new Scratch();
  private final File output = scratch.file("out").toFile();
  private final File errors = scratch.file("err").toFile();
  private final ProcessTree tree = new ProcessTree();
  private final Cleanup cleanup = new Cleanup(tree::close);

  public Program(List<String> command) {
    this.command = command;
  }

  /** Runs a command that needs no input, once, and reads how that went. */
  public static <T> T once(List<String> command, double seconds, Function<Run, T> reader) {
    try (Program program = new Program(command)) {
      return reader.apply(program.runStarved(Limits.ofSeconds(seconds)));
    }
  }

  public Run run(Path input, Limits limits) {
    return run(Redirect.from(input.toFile()), limits);
  }

  /** Runs the program with an input that never comes, so that it waits if it tries to read. */
  public Run runStarved(Limits limits) {
    return run(Redirect.PIPE, limits);
  }

  private Run run(Redirect input, Limits limits) {
    try {
      Files.write(errors.toPath(), new byte[0]);
      Process process = start(input);
      Usage usage = new Usage(process);
      Ending ending = watch(process, usage, limits);
      double seconds = usage.seconds();
      tree.kill();
      int exitCode = process.waitFor();
      tree.requireOpen(INTERRUPTED.contains(exitCode) ? SIGNAL_MILLIS : 0);
      if (output.getUsableSpace() == 0) {
        throw new IOException("No space left on device");
      }
      return new Run(
          ending, exitCode, seconds, usage.peakBytes(), output.toPath(), errors.toPath());
    } catch (IOException e) {
      throw Failure.cannotWrite(output.getParent(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Failure(Exit.BROKEN, "interrupted");
    }
  }

  private Process start(Redirect input) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectInput(input);
    try {
      return tree.start(builder.redirectOutput(output).redirectError(Redirect.appendTo(errors)));
    } catch (IOException e) {
      String reason = (e.getCause() != null ? e.getCause() : e).getMessage();
      String hint = Solution.isSource(command.get(0)) ? "; a source takes no arguments" : "";
      throw Failure.refusal(
          "cannot start " + Visible.quoted(command.get(0)) + ": " + reason + hint);
    }
  }

  private Ending watch(Process process, Usage usage, Limits limits)
      throws IOException, InterruptedException {
    while (true) {
      usage.sample();
      boolean ended = process.waitFor(POLL_NANOS, TimeUnit.NANOSECONDS);
      if (output.length() > limits.outputBytes()) {
        return Ending.OUTPUT;
      } else if (usage.peakBytes() > limits.memoryBytes()) {
        return Ending.MEMORY;
      } else if (ended) {
        return Ending.BY_ITSELF;
      } else if (usage.isPast(limits.seconds())) {
        return Ending.TIME;
      } else if (errors.length() > MAX_ERROR_BYTES) {
        Files.write(errors.toPath(), new byte[0]);
      }
    }
  }

  @Override
  public void close() {
    cleanup.close();
    scratch.close();
  }
}
