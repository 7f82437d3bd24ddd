package dev.countout.cli.shell;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/**
 * An exception that ends the run with an exit code and a message for the user. The message may be
 * empty. No stack trace is recorded.
 */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Exit exit;

  public Failure(Exit exit, String message) {
    super(message, null, false, false);
    this.exit = exit;
  }

  /** Returns the failure for an invalid command line, invalid input or an exceeded limit. */
  public static Failure badInput(String message) {
    return new Failure(Exit.REFUSED, message);
  }

  /** Returns a failure with the message {@code place: found "X", expected Y}. */
  public static Failure unexpected(String place, String found, String expected) {
    return badInput(place + ": found " + Visible.quoted(found) + ", expected " + expected);
  }

  public static Failure cannotRead(String name, IOException cause) {
    return badInput(
        "cannot read "
            + name
            + ": "
            + (Launch.isGarbled(name) ? Launch.GARBLED_NAME_MESSAGE : reason(cause)));
  }

  public static Failure cannotWrite(String name, IOException cause) {
    return new Failure(Exit.BROKEN, "cannot write " + name + ": " + reason(cause));
  }

  /**
   * Returns a copy of this failure whose message ends with a part of the run, as in "(in case 3)".
   * If the exit code is not {@link Exit#REFUSED}, returns this failure unchanged.
   */
  public Failure in(String part) {
    return exit == Exit.REFUSED ? badInput(getMessage() + " (in " + part + ")") : this;
  }

  /**
   * Returns a copy of this failure with a place, such as a file or a line, in front of its message.
   * A failure that is not about the input, such as a write error, is returned unchanged.
   */
  public Failure at(String place) {
    boolean isAboutInput = exit == Exit.REFUSED || exit == Exit.NO;
    return isAboutInput ? new Failure(exit, place + ": " + getMessage()) : this;
  }

  public Exit exit() {
    return exit;
  }

  /** Returns the operating system's error message, without the path that the JDK adds. */
  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (cause instanceof FileAlreadyExistsException) {
      return "File exists";
    }
    String text =
        String.valueOf(cause instanceof FileSystemException e ? e.getReason() : cause.getMessage());
    return text.endsWith(")") ? text.substring(text.lastIndexOf('(') + 1, text.length() - 1) : text;
  }
}
