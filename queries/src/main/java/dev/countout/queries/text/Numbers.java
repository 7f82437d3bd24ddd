package dev.countout.queries.text;

/** Reads the numbers of one input in order, either from arguments or from a text. */
public interface Numbers {
  /**
   * The value that {@link #advance} returns at the end of the input, for a token that is not a
   * number, and for a number that does not fit in a long.
   */
  long NONE = Long.MIN_VALUE;

  /**
   * Moves to the next token and returns its value or {@link #NONE}. It usually allocates no object.
   */
  long advance();

  /** Returns the token that was read most recently. */
  Token current();

  /**
   * Returns whether another token follows. This may move the reader forward, so a caller that needs
   * {@link #current} must call that method first.
   */
  boolean hasMore();

  /** Moves to the next token and returns it. */
  default Token next() {
    advance();
    return current();
  }

  /**
   * Reads the next number, and throws an error unless it is from {@code least} to {@code most}.
   * {@code what} names the number in the error. It usually allocates no object.
   */
  default long nextWithin(String what, long least, long most) {
    long value = advance();
    return value >= least && value <= most ? value : current().within(what, least, most);
  }

  /**
   * Throws an error if another token follows. {@code complete} describes what has been read, as in
   * "the last note".
   */
  default void requireEnd(String complete) {
    if (hasMore()) {
      throw next().unexpected("nothing more after " + complete);
    }
  }
}
