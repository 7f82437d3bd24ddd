package dev.countout.cli.shell;

/** The exit codes of the program. */
public enum Exit {
  /** The answer was printed, or the program that reads the output closed the pipe. */
  ANSWERED(0),
  /** No answer exists, or a check found a difference. */
  NO(1),
  /** The command line or the input is invalid, or a limit was exceeded. */
  REFUSED(2),
  /** Writing failed, memory ran out, or there was an internal error. */
  BROKEN(3);

  private final int code;

  Exit(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }
}
