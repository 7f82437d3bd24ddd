package dev.countout.cli.text;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Recognises the rows that spreadsheets and gradebooks put above and below the pupils. */
final class NonPupilRows {
  /** The heading of the names in a Canvas gradebook. */
  static final String CANVAS_HEADING = "student";

  /** The labels of a spreadsheet's summary rows, and the fence that ends a pasted block. */
  private static final Set<String> SUMMARIES =
      Set.of("total", "totals", "subtotal", "grand total", "average", "합계", "평균", "```");

  private static final Set<String> CANVAS_TEST_STUDENT = Set.of("student, test", "test student");
  private static final Set<String> CLASSROOM_LABELS = Set.of("date", "points", "class average");

  private final List<Integer> nameColumns;
  private final boolean isCanvas;
  private final boolean isClassroom;

  NonPupilRows(List<String> headingKeys, List<Integer> nameColumns) {
    this.nameColumns = nameColumns;
    isCanvas = headingKeys.contains(CANVAS_HEADING);
    isClassroom = headingKeys.containsAll(List.of("last name", "first name"));
  }

  /** Returns whether a row that comes before every pupil describes the columns. */
  boolean isPreamble(TableRow row) {
    String label = TableRow.key(row.cell(0));
    return (isCanvas && label.equals("points possible"))
        || (isClassroom && CLASSROOM_LABELS.contains(label) && row.cell(1).isEmpty());
  }

  /** Returns whether a row is not a pupil if no pupil follows it. */
  boolean isFooter(TableRow row, Optional<TableRow> firstPupil) {
    String name = TableRow.key(row.joined(nameColumns));
    return isSummaryLabel(name)
        || (isCanvas && CANVAS_TEST_STUDENT.contains(name))
        || (firstPupil.isPresent() && hasSummaryOnTheLeft(row, firstPupil.get()));
  }

  /**
   * Finds a row such as {@code Total,25} under the headings {@code No,Name}. A pupil in the group
   * "Average" has a name there instead of a figure. If the pupils' names are numbers too, the label
   * must stand in a column of numbers.
   */
  private boolean hasSummaryOnTheLeft(TableRow row, TableRow firstPupil) {
    int last = Collections.max(nameColumns);
    if (!isFigure(row.cell(last))) {
      return false;
    }
    boolean namesAreWords = !isFigure(firstPupil.cell(last));
    return IntStream.range(0, last)
        .anyMatch(
            i ->
                isSummaryLabel(TableRow.key(row.cell(i)))
                    && (namesAreWords || isFigure(firstPupil.cell(i))));
  }

  private static boolean isSummaryLabel(String key) {
    return SUMMARIES.contains(key.endsWith(":") ? key.substring(0, key.length() - 1) : key);
  }

  private static boolean isFigure(String cell) {
    return !cell.isEmpty() && !Characters.beginsWithLetter(cell);
  }
}
