package dev.countout.bench.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.bench.cases.Case;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Visible;
import dev.countout.fast.FastSolvers;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Someone's program, run with its time and output capped. Nothing it starts outlives a run. */
public final class Program implements AutoCloseable {
  /** Output may be this much longer than twice the right answer. */
  private static final int SPARE_OUTPUT = 1 << 20;

  private static final int ERRORS_KEPT = 4096;

  /** How long a stream may stay open once all that could be found has been killed. */
  private static final long DRAIN_MILLIS = 2000;

  private final List<String> command;
  private final Duration timeLimit;
  private final ProcessTree tree = new ProcessTree();
  private final Thread onSignal = new Thread(tree::close);

  public Program(List<String> command, Duration timeLimit) {
    this.command = command;
    this.timeLimit = timeLimit;
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  List<String> command() {
    return command;
  }

  Duration timeLimit() {
    return timeLimit;
  }

  public Attempt run(Case input) {
    String expected = input.answer(FastSolvers.create());
    byte[] given = input.input().getBytes(UTF_8);
    Process process = start();
    int outputLimit = 2 * expected.length() + SPARE_OUTPUT;
    Capture output = Capture.ofBeginning(process.getInputStream(), outputLimit, tree::kill);
    Capture errors = Capture.ofEnd(process.getErrorStream(), ERRORS_KEPT);
    List<Thread> readers = List.of(inBackground(output), inBackground(errors));
    inBackground(() -> feed(process, given));
    boolean inTime = await(process, readers);
    int exitCode = inTime ? process.exitValue() : 0;
    String printed = output.text();
    Verdict verdict;
    if (output.overflowed()) {
      verdict = Verdict.OLE;
    } else if (!inTime) {
      verdict = Verdict.TLE;
    } else {
      verdict = exitCode != 0 ? Verdict.RE : Outputs.verdict(expected, printed);
    }
    return new Attempt(input, verdict, expected, printed, errors.text(), exitCode);
  }

  private Process start() {
    try {
      return tree.start(command);
    } catch (IOException e) {
      String reason = (e.getCause() != null ? e.getCause() : e).getMessage();
      throw Failure.refusal("cannot start " + Visible.quoted(command.get(0)) + ": " + reason);
    }
  }

  private boolean await(Process process, List<Thread> readers) {
    try {
      boolean inTime = process.waitFor(timeLimit.toNanos(), TimeUnit.NANOSECONDS);
      tree.kill();
      for (Thread reader : readers) {
        reader.join(DRAIN_MILLIS);
      }
      return inTime;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Failure(Exit.BROKEN, "interrupted");
    }
  }

  private static void feed(Process process, byte[] input) {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input);
    } catch (IOException unread) {
      // A program need not read its input: it is judged by what it prints.
    }
  }

  private static Thread inBackground(Runnable job) {
    Thread thread = new Thread(job);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  @Override
  public void close() {
    tree.close();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException exiting) {
      // The hook is running, and does the same.
    }
  }
}
