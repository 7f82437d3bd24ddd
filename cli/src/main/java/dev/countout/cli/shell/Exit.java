package dev.countout.cli.shell;

/** How a run ends. */
public enum Exit {
  /** The question is answered, or the reader closed the pipe. */
  ANSWERED(0),
  /** No answer exists, or a check found a difference. */
  NO(1),
  /** Bad usage or input, or past a limit. */
  REFUSED(2),
  /** A write error, too little heap, or an internal error. */
  BROKEN(3);

  private final int code;

  Exit(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }
}
