package dev.countout.queries.io;

/** Thrown when an input gets no answer. The message tells the user why. */
public abstract sealed class InputFailure extends RuntimeException permits BadInput, NoAnswer {
  private static final long serialVersionUID = 1;

  InputFailure(String message) {
    super(message, null, false, false);
  }

  /** Returns a copy with a place, such as a file or a line, in front of its message. */
  public abstract InputFailure at(String place);
}
