package dev.countout.cli.shell;

/**
 * Thrown by a command whose check found a difference, such as a wrong program or an illegal input.
 * The message is empty if the command has already printed its findings.
 */
public final class CheckFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CheckFailed(String message) {
    super(message, null, false, false);
  }
}
