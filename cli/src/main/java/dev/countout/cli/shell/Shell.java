package dev.countout.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Set;

/** The streams of one run, and the one place where a failure becomes a line and an exit code. */
public final class Shell {
  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean ownsProcess;
  private final Progress progress;

  private final Set<String> notesPrinted = new HashSet<>();
  private Charset encoding = UTF_8;

  private Shell(InputStream in, OutputStream out, OutputStream err, boolean ownsProcess) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, false, UTF_8);
    this.ownsProcess = ownsProcess;
    progress = new Progress(this, this.err);
  }

  /** Returns the process's own streams. Unlike {@link System#out}, they report write errors. */
  public static Shell ofProcess() {
    return new Shell(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        /* ownsProcess= */ true);
  }

  /** Returns a shell on other streams, none of them a terminal. */
  public static Shell of(InputStream in, OutputStream out, OutputStream err) {
    return new Shell(in, out, err, /* ownsProcess= */ false);
  }

  /** Runs a task to its end, whatever that is, and returns the exit code. */
  public int run(Task task) {
    try {
      task.run(this);
      return Exit.ANSWERED.code();
    } catch (Failure failure) {
      return report(failure.exit(), failure.getMessage());
    } catch (OutOfMemoryError tooLittleHeap) {
      return report(Exit.BROKEN, outOfMemoryMessage());
    } catch (RuntimeException | Error bug) {
      return report(Exit.BROKEN, "internal error: " + Visible.of(bug.toString()));
    } finally {
      progress.end();
    }
  }

  private static String outOfMemoryMessage() {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return ("memory ran out at Java's limit of " + megabytes + " MB; to raise the limit, run ")
        + Launch.withOption("-Xmx" + 4 * megabytes + "m");
  }

  private int report(Exit exit, String message) {
    progress.end();
    if (!message.isEmpty() && !isEnding()) {
      printToError(exit == Exit.NO ? message : "error: " + message);
    }
    return exit.code();
  }

  /** Ends the process, unless a signal is doing so and has an exit code of its own. */
  public static void exit(int code) {
    // On success the process just returns from main. System.exit is slow on newer JDKs.
    if (code != 0 && !isEnding()) {
      System.exit(code);
    }
  }

  /** Returns whether a signal is ending the process. What fails then is no news to the user. */
  private static boolean isEnding() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException shutdownInProgress) {
      return true;
    }
  }

  /** Tells the user something on standard error. */
  public void note(String message) {
    printToError("note: " + message);
  }

  /** Prints a note, unless the same note has been printed by this method before. */
  public void noteOnce(String message) {
    if (notesPrinted.add(message)) {
      note(message);
    }
  }

  private void printToError(String line) {
    synchronized (progress) {
      progress.erase();
      err.print(Visible.of(line) + '\n');
      err.flush();
    }
  }

  /**
   * Prints a line of a report on standard output at once, clear of the progress bar. If the reader
   * has gone the line is dropped, since the run still owes its verdict and its files.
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

  /** Opens a file, or standard input. On a terminal, that first says what is {@code awaited}. */
  public Source open(String file, String awaited) {
    return file.equals(Source.STANDARD)
        ? new Source(input(awaited), file, encoding, this)
        : Source.ofFile(file, encoding, this);
  }

  /** Sets the encoding of every text that has no byte-order mark. */
  public void readAs(String name) {
    try {
      encoding = Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw Failure.refusal(
          "--encoding: found "
              + Visible.quoted(name)
              + ", expected a name such as windows-1252 or MS949");
    }
  }

  private InputStream input(String awaited) {
    if (isTerminal(Terminals.INPUT)) {
      String end = System.getProperty("os.name").startsWith("Windows") ? "Ctrl-Z" : "Ctrl-D";
      printToError("Type " + awaited + ", then " + end + " on a new line. --help says more.");
    }
    return in;
  }

  /** Returns a sink for an answer that streams to standard output. The caller flushes it. */
  public Sink output() {
    return new Sink(out, "standard output", progress);
  }

  /** Shows or hides the bar, whether or not standard error is a terminal. */
  public void forceProgress(boolean shown) {
    progress.force(shown);
  }

  /** Begins a piece of work of {@code total} units, or of unknown length if that is 0. */
  public Progress begin(String label, double total) {
    progress.begin(label, total);
    return progress;
  }

  /** Returns whether standard input comes from a regular file, as far as this system can tell. */
  boolean isInputAFile() {
    return ownsProcess && new File("/dev/stdin").isFile();
  }

  Progress progress() {
    return progress;
  }

  boolean isTerminal(int descriptor) {
    return ownsProcess && Terminals.isTerminal(descriptor);
  }
}
