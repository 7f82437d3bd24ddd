package dev.countout.judge.report;

import dev.countout.judge.Mark;
import dev.countout.judge.TestSet;
import dev.countout.judge.Verdict;
import dev.countout.queries.io.Columns;
import dev.countout.queries.io.Table;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The table of a class's marks, with one row for each student. */
public final class MarksTable {
  private static final int MIN_REMARK_COLUMNS = 24;

  private MarksTable() {}

  /** Returns the table, and then a summary. */
  public static List<String> lines(TestSet set, List<Mark> marks) {
    List<MarkRow> rows = marks.stream().map(mark -> new MarkRow(mark, set.size())).toList();
    Map<String, Function<MarkRow, String>> columns = new LinkedHashMap<>();
    columns.put("Student", MarkRow::student);
    if (rows.stream().map(MarkRow::student).distinct().count() < rows.size()) {
      columns.put("Id", MarkRow::id);
    }
    if (rows.stream().anyMatch(row -> row.bestOf().isPresent())) {
      columns.put("File", row -> row.bestOf().map(best -> file(row) + ", " + best).orElse(""));
    }
    columns.put("Verdict", row -> row.mark().verdict().name());
    columns.put("Passed", row -> row.passed() + "/" + set.size());
    columns.put("Slowest", row -> row.slowestSeconds().map(seconds -> seconds + " s").orElse("-"));

    Table table = new Table(columns.size() - 2, columns.size() - 1);
    table.add(List.copyOf(columns.keySet()), room -> "Smallest failure");
    for (MarkRow row : rows) {
      String remark =
          row.rightOutput()
              .or(() -> row.exception().filter(any -> row.passed() == 0))
              .or(
                  () ->
                      row.failingInput()
                          .filter(any -> !row.mark().findings().mayBeAFunction())
                          .map(input -> input.replace("\n", " / ")))
              .orElse(String.join("; ", row.remarks()));
      table.add(
          columns.values().stream().map(column -> Visible.of(column.apply(row))).toList(),
          room -> Columns.clipped(Visible.of(remark), Math.max(MIN_REMARK_COLUMNS, room)));
    }
    long accepted = marks.stream().filter(mark -> mark.verdict() == Verdict.AC).count();
    List<String> lines = new ArrayList<>(table.lines());
    lines.add("");
    lines.add(
        "Accepted: "
            + accepted
            + " of "
            + Visible.count(marks.size(), "student")
            + set.seedSuffix()
            + ".");
    return lines;
  }

  /** Returns the path of the file that was judged, without the student's own folder. */
  private static String file(MarkRow row) {
    return row.name().substring(row.name().indexOf('/') + 1);
  }
}
