package dev.countout.judge;

import dev.countout.problems.form.Field;
import dev.countout.problems.form.Input;
import dev.countout.problems.form.Values;
import dev.countout.queries.io.Sink;
import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Describes an input for a report, with the problem's own names for its fields. */
public final class InputSummary {
  private static final int MAX_LINES = 12;
  private static final int MAX_READ_BYTES = 1 << 16;

  private InputSummary() {}

  /** Returns words such as "N = 5" or "12 cases (largest N = 90)". */
  public static String size(Input input) {
    String size = input.form().size().name() + " = " + input.size();
    int cases = input.cases().size();
    return cases > 1 ? cases + " cases (largest " + size + ")" : size;
  }

  /** Returns the largest magnitude of each numeric field over all cases, in the input's order. */
  public static Map<Field, Long> largestValues(Input input) {
    Map<Field, Long> largest = new LinkedHashMap<>();
    for (Values values : input.cases()) {
      for (Field field : input.form().fields()) {
        largest.merge(field, Math.abs(values.get(field)), Math::max);
      }
      for (Field column : input.form().columns()) {
        if (column.kind() == Field.Kind.NUMBER) {
          long most = values.stream(column).asLongStream().map(Math::abs).max().orElse(0);
          largest.merge(column, most, Math::max);
        }
      }
    }
    return largest;
  }

  /** Returns the first lines of an input, each cut to fit the report. */
  public static List<String> firstLines(Input input) {
    List<String> lines =
        new ArrayList<>(
            Sink.beginning(input::write, MAX_READ_BYTES).lines().limit(MAX_LINES + 1).toList());
    lines.replaceAll(
        line ->
            Visible.of(
                line.length() > OutputExcerpts.WIDTH
                    ? line.substring(0, OutputExcerpts.WIDTH) + "..."
                    : line));
    if (lines.size() > MAX_LINES) {
      lines.set(MAX_LINES, "...");
    }
    return lines;
  }
}
