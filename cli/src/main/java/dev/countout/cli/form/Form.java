package dev.countout.cli.form;

import java.util.List;
import java.util.Optional;

/**
 * The layout of an input. A case is a line of fields, and then perhaps a list. An input is one
 * case, or many.
 */
public final class Form {
  /** The most cases, where a judge sets no cap. */
  public static final long ANY = Long.MAX_VALUE;

  /** How an input says where its cases end. */
  public enum Cases {
    ONE,
    /** Their number stands on the first line. */
    COUNTED,
    /** A line of zeros follows the last. */
    UNTIL_ZEROS,
    UNTIL_END
  }

  private final List<Field> fields;
  private final Listing listing;
  private final Cases cases;
  private final Field count;

  private Form(List<Field> fields, Listing listing, Cases cases, Field count) {
    this.fields = fields;
    this.listing = listing;
    this.cases = cases;
    this.count = count;
  }

  /** Returns the form of one line, whose first number is its size. Words go on a line before it. */
  public static Form line(Field... fields) {
    return new Form(List.of(fields), null, Cases.ONE, Field.number("cases", 1, 1));
  }

  /** Returns this form with a list after its line. */
  public Form then(Listing list) {
    return new Form(fields, list, cases, count);
  }

  /** Returns the form of many such cases, with their number in front. */
  public Form counted(Field number) {
    return new Form(fields, listing, Cases.COUNTED, number);
  }

  /** Returns the form of up to {@code most} such cases, and then a line of zeros. */
  public Form untilZeros(long most) {
    return new Form(fields, listing, Cases.UNTIL_ZEROS, Field.number("cases", 1, most));
  }

  /** Returns the form of any number of such cases. */
  public Form untilEnd() {
    return new Form(fields, listing, Cases.UNTIL_END, Field.number("cases", 1, ANY));
  }

  public List<Field> fields() {
    return fields;
  }

  /** Returns N, the field that says how large a case is. */
  public Field size() {
    return fields.get(beginsWithWords() ? 1 : 0);
  }

  /** Returns whether the first line is words, and so must not be skipped as a title. */
  public boolean beginsWithWords() {
    return fields.get(0).spelling() == Spelling.WORDS;
  }

  /** Returns what the judge writes after the field of an index. */
  char gapAfter(int index) {
    return index == fields.size() - 1 || (index == 0 && beginsWithWords()) ? '\n' : ' ';
  }

  public Optional<Listing> listing() {
    return Optional.ofNullable(listing);
  }

  public Cases cases() {
    return cases;
  }

  /** Returns the caps on the number of cases. */
  public Field count() {
    return count;
  }
}
