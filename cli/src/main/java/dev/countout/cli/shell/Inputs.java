package dev.countout.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.InputStream;
import java.nio.charset.Charset;

/** Opens files and standard input, in the encoding that the user has chosen. */
public final class Inputs {
  private final InputStream standardInput;
  private final Shell shell;
  private Charset encoding = UTF_8;

  Inputs(InputStream standardInput, Shell shell) {
    this.standardInput = standardInput;
    this.shell = shell;
  }

  /**
   * Opens a file, or standard input if the name is {@code -}. If standard input is a terminal, a
   * prompt first tells the user what to type. {@code expected} describes the input in that prompt.
   */
  public Source open(String file, String expected) {
    if (!file.equals(Source.STANDARD)) {
      return Source.ofFile(file, encoding, shell);
    }
    if (shell.isTerminal(Terminals.INPUT)) {
      String end = System.getProperty("os.name").startsWith("Windows") ? "Ctrl-Z" : "Ctrl-D";
      shell.printToError(
          "Type " + expected + ", then " + end + " on a new line. For help, run with --help.");
    }
    return new Source(standardInput, file, encoding, shell);
  }

  /** Sets the encoding of every text that has no byte-order mark. */
  void setEncoding(String name) {
    try {
      encoding = Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw Failure.unexpected("--encoding", name, "a name such as windows-1252 or MS949");
    }
  }

  /** Returns whether a file, or standard input for {@code -}, is known to be a regular file. */
  boolean isRegularFile(String file) {
    return file.equals(Source.STANDARD)
        ? shell.ownsProcess() && new File("/dev/stdin").isFile()
        : new File(file).isFile();
  }
}
