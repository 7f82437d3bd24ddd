package dev.countout.cli.names;

import dev.countout.queries.text.Characters;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Recognises the rows that spreadsheets and gradebooks put above and below the pupils. */
final class NonPupilRows {
  /** The heading of the name column in a gradebook exported from Canvas. */
  static final String CANVAS_HEADING = "student";

  /**
   * The labels of a spreadsheet's summary rows, and the Markdown code fence that may end a pasted
   * table.
   */
  private static final Set<String> SUMMARIES =
      Set.of("total", "totals", "subtotal", "grand total", "average", "합계", "평균", "```");

  private static final Set<String> CANVAS_TEST_STUDENT = Set.of("student, test", "test student");
  private static final Set<String> GOOGLE_CLASSROOM_LABELS =
      Set.of("date", "points", "class average");

  private final List<Integer> nameColumns;
  private final boolean isCanvas;
  private final boolean isGoogleClassroom;

  NonPupilRows(List<String> headingKeys, List<Integer> nameColumns) {
    this.nameColumns = nameColumns;
    isCanvas = headingKeys.contains(CANVAS_HEADING);
    isGoogleClassroom =
        headingKeys.contains("first name")
            && (headingKeys.contains("last name") || headingKeys.contains("surname"));
  }

  /**
   * Returns whether a row above the first pupil only describes the columns, as "Points Possible"
   * does in a Canvas gradebook.
   */
  boolean isPreamble(TableRow row) {
    String label = TableRow.key(row.cell(0));
    return (isCanvas && label.equals("points possible"))
        || (isGoogleClassroom && GOOGLE_CLASSROOM_LABELS.contains(label) && row.cell(1).isEmpty());
  }

  /**
   * Returns whether a row looks like a footer, such as "Total". The caller skips such a row only if
   * no pupil follows it.
   */
  boolean isFooter(TableRow row, Optional<TableRow> firstPupil) {
    String name = TableRow.key(row.joined(nameColumns));
    return isSummaryLabel(name)
        || (isCanvas && CANVAS_TEST_STUDENT.contains(name))
        || (firstPupil.isPresent() && hasSummaryOnTheLeft(row, firstPupil.get()));
  }

  /**
   * Returns whether a row has a summary label to the left of the name column, and a number in the
   * name column. An example is {@code Total,25} under the headings {@code No,Name}.
   *
   * <p>A pupil in a group called "Average" does not match, because that row has a name in the name
   * column. If the pupils' names are numbers too, the row matches only if its label is in a column
   * that holds a number for the first pupil.
   */
  private boolean hasSummaryOnTheLeft(TableRow row, TableRow firstPupil) {
    int last = Collections.max(nameColumns);
    if (!looksLikeNumber(row.cell(last))) {
      return false;
    }
    boolean namesAreWords = !looksLikeNumber(firstPupil.cell(last));
    return IntStream.range(0, last)
        .anyMatch(
            i ->
                isSummaryLabel(TableRow.key(row.cell(i)))
                    && (namesAreWords || looksLikeNumber(firstPupil.cell(i))));
  }

  private static boolean isSummaryLabel(String key) {
    return SUMMARIES.contains(key.endsWith(":") ? key.substring(0, key.length() - 1) : key);
  }

  private static boolean looksLikeNumber(String cell) {
    return !cell.isEmpty() && !Characters.beginsWithLetter(cell);
  }
}
