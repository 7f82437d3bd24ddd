package dev.countout.queries.io;

import java.io.IOException;

/** Thrown for an invalid command line, invalid input or an exceeded limit. */
public final class BadInput extends InputFailure {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }

  /** Returns an error with the message {@code place: found "X", expected Y}. */
  public static BadInput unexpected(String place, String found, String expected) {
    return new BadInput(place + ": found " + Visible.quoted(found) + ", expected " + expected);
  }

  public static BadInput cannotRead(String name, IOException cause) {
    return new BadInput("cannot read " + name + ": " + FileNames.reason(cause));
  }

  /** Returns a copy whose message ends with a part of the run, as in "(in case 3)". */
  public BadInput in(String part) {
    return new BadInput(getMessage() + " (in " + part + ")");
  }

  @Override
  public BadInput at(String place) {
    return new BadInput(place + ": " + getMessage());
  }
}
