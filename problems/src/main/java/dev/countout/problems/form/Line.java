package dev.countout.problems.form;

import java.util.List;
import java.util.Optional;

/**
 * One line of a layout, such as {@code n k}, {@code k of a} or {@code n lines of name card}.
 *
 * @param fields the fields on the line, or in each entry if the line is a list
 * @param gaps the text after each field but the last: a space or a comma
 * @param length the number of entries, if the line is a list
 * @param entryGap the text between two entries of a list: a space or a line feed
 * @param count the field that is the number of entries, if the input does not give that number
 */
public record Line(
    List<Field> fields,
    List<String> gaps,
    Optional<Expression> length,
    String entryGap,
    Optional<Field> count) {

  public boolean isList() {
    return length.isPresent();
  }

  /**
   * Returns the text that follows the field with this index. {@code lastEntry} says whether the
   * field is in the last entry of a list. Pass true if the line is not a list.
   */
  String gapAfter(int field, boolean lastEntry) {
    if (field < gaps.size()) {
      return gaps.get(field);
    }
    return lastEntry ? "\n" : entryGap;
  }

  /** Returns the text of this list when it has no entries. */
  String emptyList() {
    return entryGap.equals("\n") ? "" : "\n";
  }
}
