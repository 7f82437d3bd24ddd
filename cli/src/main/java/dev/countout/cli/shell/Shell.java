package dev.countout.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.FileOpener;
import dev.countout.queries.io.FileUses;
import dev.countout.queries.io.Monitor;
import dev.countout.queries.io.OutputClosed;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Source;
import dev.countout.queries.io.Visible;
import dev.countout.queries.text.Arguments;
import dev.countout.queries.text.Option;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The standard streams of one run: input, output, notes and the progress bar. */
public final class Shell implements Monitor {
  private static final int INPUT = 0;
  static final int OUTPUT = 1;
  static final int ERROR = 2;

  private final OutputStream out;
  private final PrintStream err;
  private final boolean ownsProcess;
  private final Progress progress;
  private final InputStream in;
  private final Set<String> notesPrinted = ConcurrentHashMap.newKeySet();
  private FileOpener files = new FileOpener(UTF_8, this, new FileUses());

  private Shell(InputStream in, OutputStream out, OutputStream err, boolean ownsProcess) {
    this.out = out;
    this.err = new PrintStream(err, false, UTF_8);
    this.ownsProcess = ownsProcess;
    progress = new Progress(this, this.err);
    this.in = in;
    if (ownsProcess) {
      files.uses().willKeep("standard output", new File("/dev/stdout"));
    }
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

  public FileOpener files() {
    return files;
  }

  /** Declares the files that these options name as outputs. Call it before any input is opened. */
  public void willWrite(Arguments arguments, Option... options) {
    for (Option option : options) {
      if (arguments.has(option)) {
        files.uses().willWrite(option.name(), arguments.value(option).orElseThrow());
      }
    }
  }

  /** Sets the encoding of every text that has no byte-order mark. */
  public void setEncoding(String name) {
    try {
      files = new FileOpener(Charset.forName(name), this, files.uses());
    } catch (IllegalArgumentException unknown) {
      throw BadInput.unexpected("--encoding", name, "a name such as windows-1252 or MS949");
    }
  }

  /**
   * Opens a file, or standard input if the name is {@code -}. If standard input is a terminal, a
   * prompt first tells the user what to type. {@code expected} describes the input in that prompt.
   */
  public Source open(String file, String expected) {
    if (!file.equals(Source.STANDARD)) {
      return files.open(file);
    }
    if (isTerminal(INPUT)) {
      printToError("Type " + expected + ", then Ctrl-D on a new line. For help, run with --help.");
    }
    return files.standardInput(in, new File(ownsProcess ? "/dev/stdin" : ""));
  }

  /** Returns a sink for an answer that streams to standard output. The caller flushes it. */
  public Sink output() {
    OutputStream erasingTheBar =
        new FilterOutputStream(out) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            progress.eraseBeforeAnswer();
            out.write(bytes, offset, length);
          }
        };
    return new Sink(erasingTheBar, "standard output");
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
        new Sink(out, "standard output").text(line).text("\n").flush();
      } catch (OutputClosed nobodyReads) {
        // The run goes on without its report.
      }
    }
  }

  /** Prints a message on standard error, with "note: " in front. */
  @Override
  public void note(String message) {
    printToError("note: " + message);
  }

  @Override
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
  @Override
  public Progress begin(String label, double total) {
    progress.begin(label, total);
    return progress;
  }

  Progress progress() {
    return progress;
  }

  /** Returns whether a standard stream is a terminal. This is only known on Linux. */
  boolean isTerminal(int descriptor) {
    try {
      String device = ownsProcess ? new File("/proc/self/fd/" + descriptor).getCanonicalPath() : "";
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException unknown) {
      return false;
    }
  }
}
