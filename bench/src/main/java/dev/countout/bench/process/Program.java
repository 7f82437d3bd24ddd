package dev.countout.bench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.bench.process.Run.Ending;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.OutputFile;
import dev.countout.cli.shell.Visible;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Another program, run within limits. Nothing that it starts outlives a run.
 *
 * <p>Its three streams are files, as on a judge. So no pipe can fill up, and no thread need read.
 */
public final class Program implements AutoCloseable {
  private static final int ERRORS_KEPT = 4096;

  /** Standard error is emptied when it has grown to this, so that a flood cannot fill the disk. */
  private static final long MAX_ERROR_BYTES = 1 << 26;

  private static final long POLL_NANOS = 2_000_000;

  private final List<String> command;
  private final Scratch scratch = new Scratch();
  private final File output = scratch.file("out").toFile();
  private final File errors = scratch.file("err").toFile();
  private final ProcessTree tree = new ProcessTree();
  private final Cleanup cleanup = new Cleanup(tree::close);

  public Program(List<String> command) {
    this.command = command;
  }

  /** Runs a command once, with no input and no limits, and reads how that went. */
  public static <T> T once(List<String> command, Function<Run, T> reader) {
    try (Program program = new Program(command)) {
      OutputFile.write(program.scratch.file("in").toString(), nothing -> {});
      return reader.apply(program.run(program.scratch.file("in"), Limits.NONE));
    }
  }

  public Run run(Path input, Limits limits) {
    try {
      Files.write(errors.toPath(), new byte[0]);
      Process process = start(input);
      Ending ending = watch(process, limits);
      tree.kill();
      return new Run(ending, process.waitFor(), output.toPath(), endOfErrors());
    } catch (IOException e) {
      throw Failure.cannotWrite(errors.getPath(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Failure(Exit.BROKEN, "interrupted");
    }
  }

  private Process start(Path input) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectInput(input.toFile());
    try {
      return tree.start(builder.redirectOutput(output).redirectError(Redirect.appendTo(errors)));
    } catch (IOException e) {
      String reason = (e.getCause() != null ? e.getCause() : e).getMessage();
      throw Failure.refusal("cannot start " + Visible.quoted(command.get(0)) + ": " + reason);
    }
  }

  private Ending watch(Process process, Limits limits) throws IOException, InterruptedException {
    long start = System.nanoTime();
    while (true) {
      boolean ended = process.waitFor(POLL_NANOS, TimeUnit.NANOSECONDS);
      if (output.length() > limits.outputBytes()) {
        return Ending.OUTPUT;
      } else if (ended) {
        return Ending.BY_ITSELF;
      } else if ((System.nanoTime() - start) / 1e9 > limits.seconds()) {
        return Ending.TIME;
      } else if (errors.length() > MAX_ERROR_BYTES) {
        Files.write(errors.toPath(), new byte[0]);
      }
    }
  }

  private String endOfErrors() throws IOException {
    try (InputStream in = new FileInputStream(errors)) {
      in.skipNBytes(Math.max(0, errors.length() - ERRORS_KEPT));
      return new String(in.readNBytes(ERRORS_KEPT), UTF_8);
    }
  }

  @Override
  public void close() {
    cleanup.close();
    scratch.close();
  }
}
