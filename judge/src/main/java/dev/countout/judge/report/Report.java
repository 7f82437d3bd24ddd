package dev.countout.judge.report;

import dev.countout.queries.io.Visible;
import java.util.ArrayList;
import java.util.List;

/** The text of a report on one solution. */
final class Report {
  private static final String INDENT = "  ";
  private static final int MAX_QUOTED_LINE = 210;

  private final List<String> lines = new ArrayList<>();

  void line(String line) {
    lines.add(line);
  }

  /** Adds a blank line, and then a line of text. */
  void paragraph(String line) {
    line("");
    line(line);
  }

  /** Adds a title with indented lines under it, unless there are no lines. */
  void section(String title, List<String> body) {
    if (!body.isEmpty()) {
      paragraph(title + ":");
      body.forEach(line -> line((INDENT + line).stripTrailing()));
    }
  }

  /**
   * Adds a section of lines that another program printed, with control characters escaped and long
   * lines shortened.
   */
  void quote(String title, List<String> body) {
    section(title, body.stream().map(Report::shortened).toList());
  }

  private static String shortened(String line) {
    int half = MAX_QUOTED_LINE / 2;
    String part =
        line.length() > MAX_QUOTED_LINE
            ? line.substring(0, half) + "..." + line.substring(line.length() - half)
            : line;
    return Visible.of(part.replace("\t", INDENT));
  }

  List<String> lines() {
    return List.copyOf(lines);
  }
}
