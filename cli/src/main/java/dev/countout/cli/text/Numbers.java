package dev.countout.cli.text;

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

  /** Returns {@code next().within(what, least, most)}, usually with no object made. */
  default long nextWithin(String what, long least, long most) {
    long value = advance();
    return value >= least && value <= most ? value : current().within(what, least, most);
  }

  /** Refuses any further token, saying that {@code complete} was all that was expected. */
  default void requireEnd(String complete) {
    if (hasMore()) {
      throw next().unexpected("nothing more after " + complete);
    }
  }
}
