package dev.countout.problems.form;

import dev.countout.queries.text.Numbers;
import java.util.List;
import java.util.Optional;

/**
 * The layout and the limits of a problem's input.
 *
 * @param lines the lines of one case; at most one of them is a list
 * @param fields the single numbers of a case, in order
 * @param size the field that says how large a case is
 * @param cases how many cases there are, and how they end
 * @param required the conditions that a case must meet to be answered at all; both the strict and
 *     the lenient reader check these
 * @param limits all conditions of a legal input, except for the upper limit on the size
 * @param sizes the legal sizes
 * @param allowsExtraText whether a program may print other text, in which no generated name must
 *     appear
 */
public record Form(
    List<Line> lines,
    List<Field> fields,
    Field size,
    Cases cases,
    Conditions required,
    Conditions limits,
    Sizes sizes,
    boolean allowsExtraText) {

  /** Returns the line that is a list, if there is one. */
  public Optional<Line> list() {
    for (Line line : lines) {
      if (line.isList()) {
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  /** Returns the fields of each entry of the list, or none if there is no list. */
  public List<Field> columns() {
    return list().isPresent() ? list().get().fields() : List.of();
  }

  /** Returns the column of cards, if the list is a deck. */
  public Optional<Field> cardColumn() {
    return columns().stream().filter(column -> column.kind() == Field.Kind.CARD).findAny();
  }

  /** Returns how many cases a legal input may have. */
  public ValueSet caseCounts() {
    return limits
        .allowed(cases.count())
        .and(ValueSet.between(1, cases.areMany() ? Long.MAX_VALUE : 1));
  }

  /** Returns whether the problem limits the number of cases. */
  public boolean capsCases() {
    return caseCounts().max() < Long.MAX_VALUE;
  }

  /** Returns the line that follows the last case, without its line end. */
  public String closingLine() {
    Line first = lines.get(0);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < cases.closingLine().size(); i++) {
      long number = cases.closingNumber(i);
      text.append(i == 0 ? "" : first.gaps().get(i - 1));
      text.append(
          number == Numbers.NONE
              ? cases.closingLine().get(i)
              : first.fields().get(i).write(number));
    }
    return text.toString();
  }
}
