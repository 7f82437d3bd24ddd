package dev.countout.judge.build;

/** Thrown when a source does not build. The message is what the compiler printed. */
public final class BuildFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String command;

  BuildFailure(String compilerOutput, String command) {
    super(compilerOutput, null, false, false);
    this.command = command;
  }

  /** Returns the command that failed, as the user would type it, or an empty string. */
  public String command() {
    return command;
  }
}
