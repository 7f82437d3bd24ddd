package dev.countout.queries.io;

import java.io.IOException;

/** Thrown when the computer fails and the input is not to blame, as when the disk is full. */
public final class SystemFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SystemFailure(String message) {
    super(message, null, false, false);
  }

  public static SystemFailure cannotWrite(String name, IOException cause) {
    return new SystemFailure("cannot write " + name + ": " + FileNames.reason(cause));
  }

  /** Returns the failure for a thread that was interrupted, and marks the thread as such again. */
  public static SystemFailure interrupted() {
    Thread.currentThread().interrupt();
    return new SystemFailure("interrupted");
  }
}
