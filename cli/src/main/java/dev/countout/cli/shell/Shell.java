package dev.countout.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;

/** The standard streams of one run: input, output, notes and the progress bar. */
public final class Shell {
  private final OutputStream out;
  private final PrintStream err;
  private final boolean ownsProcess;
  private final Progress progress;
  private final Inputs inputs;
  private final Set<String> notesPrinted = new HashSet<>();

  private Shell(InputStream in, OutputStream out, OutputStream err, boolean ownsProcess) {
    this.out = out;
    this.err = new PrintStream(err, false, UTF_8);
    this.ownsProcess = ownsProcess;
    progress = new Progress(this, this.err);
    inputs = new Inputs(in, this);
  }

  /**
   * Returns a shell on the real standard streams of the process. Unlike {@link System#out}, its
   * output reports write errors.
   */
  public static Shell ofProcess() {
    return new Shell(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        /* ownsProcess= */ true);
  }

  /** Returns a shell on the given streams. None of them is treated as a terminal. */
  public static Shell of(InputStream in, OutputStream out, OutputStream err) {
    return new Shell(in, out, err, /* ownsProcess= */ false);
  }

  public Inputs inputs() {
    return inputs;
  }

  /** Returns a sink for an answer that streams to standard output. The caller flushes it. */
  public Sink output() {
    return new Sink(out, "standard output", progress);
  }

  /**
   * Prints a line of a report on standard output at once, after erasing the progress bar. If the
   * pipe has been closed, the line is dropped, so that the run still sets its exit code and writes
   * its files.
   */
  public void println(String line) {
    synchronized (progress) {
      progress.erase();
      try {
        new Sink(out, "standard output", null).text(line).text("\n").flush();
      } catch (Failure failure) {
        if (failure.exit() != Exit.ANSWERED) {
          throw failure;
        }
      }
    }
  }

  /** Prints a message on standard error, with "note: " in front. */
  public void note(String message) {
    printToError("note: " + message);
  }

  /** Prints a note, unless the same note has been printed by this method before. */
  public void noteOnce(String message) {
    if (notesPrinted.add(message)) {
      note(message);
    }
  }

  void printToError(String line) {
    synchronized (progress) {
      progress.erase();
      err.print(Visible.of(line) + '\n');
      err.flush();
    }
  }

  /** Starts a progress bar for {@code total} units of work. Pass 0 if the total is not known. */
  public Progress begin(String label, double total) {
    progress.begin(label, total);
    return progress;
  }

  Progress progress() {
    return progress;
  }

  /** Returns whether these are the real streams of the process. */
  boolean ownsProcess() {
    return ownsProcess;
  }

  boolean isTerminal(int descriptor) {
    return ownsProcess && Terminals.isTerminal(descriptor);
  }
}
