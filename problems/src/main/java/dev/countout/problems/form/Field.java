package dev.countout.problems.form;

/** A named value of an input: one number, or one column of a list. */
public final class Field {
  /** What a field holds, and how it is written. */
  public enum Kind {
    NUMBER,
    /** A name of ASCII letters. Its conditions are about its length. */
    NAME,
    /** A card of a deck that two shuffles can produce. No card appears twice. */
    CARD,
    /** A number in the {@link Xyez} notation. */
    XYEZ,
    /** A line of words. The field's value is the number of words. See {@link Rhyme}. */
    RHYME
  }

  private final String name;
  private final Kind kind;
  private final int index;

  /**
   * Creates a field. {@code index} is its position among the single numbers of a case. It is -1 for
   * any other field, such as a column of a list.
   */
  public Field(String name, Kind kind, int index) {
    this.name = name;
    this.kind = kind;
    this.index = index;
  }

  public String name() {
    return name;
  }

  public Kind kind() {
    return kind;
  }

  /** Returns whether this field is a single number in each case, and not a column of a list. */
  public boolean isSingle() {
    return index >= 0;
  }

  int index() {
    return index;
  }

  /** Returns a value of this field as it is written in an input. */
  public String write(long value) {
    return switch (kind) {
      case XYEZ -> Xyez.write(value);
      case RHYME -> Rhyme.write(value);
      case NUMBER, NAME, CARD -> Long.toString(value);
    };
  }
}
