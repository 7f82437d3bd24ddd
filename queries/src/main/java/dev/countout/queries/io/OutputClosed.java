package dev.countout.queries.io;

/** Thrown when the program that reads the output, such as {@code head}, has closed its pipe. */
public final class OutputClosed extends RuntimeException {
  private static final long serialVersionUID = 1;

  OutputClosed() {
    super("the reader closed the pipe", null, false, false);
  }
}
