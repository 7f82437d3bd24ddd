package dev.countout.cli.input;

/** The numbers of one input, from arguments or from a text. */
public interface Numbers {
  /** What {@link #advance} gives for the end, for no number, and for one past a long. */
  long NONE = Long.MIN_VALUE;

  /** Moves to the next token and returns its value or {@link #NONE}. Usually makes no object. */
  long advance();

  /** Returns the token last moved to. */
  Token current();

  /** Returns whether another token follows. It may be asked after {@link #current}, not before. */
  boolean hasMore();

  /** Moves to the next token and returns it. */
  default Token next() {
    advance();
    return current();
  }

  /** Refuses any further token, saying that {@code complete} was all that was expected. */
  default void requireEnd(String complete) {
    if (hasMore()) {
      throw next().unexpected("nothing more after " + complete);
    }
  }
}
