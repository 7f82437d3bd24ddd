package dev.countout.cli.form;

/**
 * The list that ends a case: a line of numbers, or else a row for each name.
 *
 * @param count the field that says how long it is
 * @param kind what its numbers are
 * @param item their name, and the caps on their magnitude
 * @param letters the most letters in a name, or 0 if there are no names
 */
public record Listing(Field count, Kind kind, Field item, int letters) {
  /** What the numbers of a list are. Each fits 32 bits, and is not 0. */
  public enum Kind {
    NONE,
    POSITIVE,
    /** Of either sign. */
    NOTES,
    /** Each of 1 to N once. The judge gives only decks that two shuffles can make. */
    CARDS
  }

  public static Listing numbers(Field count, Field item) {
    return new Listing(count, Kind.POSITIVE, item, 0);
  }

  public static Listing notes(Field count, Field magnitude) {
    return new Listing(count, Kind.NOTES, magnitude, 0);
  }

  public static Listing cards(Field count) {
    return new Listing(count, Kind.CARDS, Field.seat("card"), 0);
  }

  public static Listing names(Field count, int letters) {
    return new Listing(count, Kind.NONE, Field.seat("name"), letters);
  }

  /** Returns this list with a name before each number. */
  public Listing withNames(int mostLetters) {
    return new Listing(count, kind, item, mostLetters);
  }

  public boolean hasNames() {
    return letters > 0;
  }
}
