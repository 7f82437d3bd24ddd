package dev.countout.queries.io;

/** Thrown for a valid question that has no answer, such as a deck that no two shuffles give. */
public final class NoAnswer extends InputFailure {
  private static final long serialVersionUID = 1;

  public NoAnswer(String message) {
    super(message);
  }

  @Override
  public NoAnswer at(String place) {
    return new NoAnswer(place + ": " + getMessage());
  }
}
