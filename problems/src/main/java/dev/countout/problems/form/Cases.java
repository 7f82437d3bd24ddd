package dev.countout.problems.form;

import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
import java.util.List;

/**
 * Describes whether an input has one case or many, and how it marks the end of its cases.
 *
 * @param ending how the end is marked
 * @param count the field that stands for the number of cases in conditions
 * @param closingLine the words of the line after the last case, if there is such a line
 */
public record Cases(Ending ending, Field count, List<String> closingLine) {
  /** The ways in which an input says where its cases end. */
  public enum Ending {
    ONE_CASE,
    /** The number of cases is on the first line. */
    COUNTED,
    /** A special line, such as {@code 0 0}, follows the last case. */
    CLOSING_LINE,
    END_OF_INPUT
  }

  public boolean areMany() {
    return ending != Ending.ONE_CASE;
  }

  /** Returns the number at a position of the closing line, or {@link Numbers#NONE} for a word. */
  public long closingNumber(int position) {
    return Token.ofArgument("the closing line", closingLine.get(position)).longOrNone();
  }
}
