package dev.countout.bench.judge;

import dev.countout.cli.shell.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The text of a report on one solution. Each line is also passed to a listener as soon as it is
 * added.
 */
final class Report {
  private static final String INDENT = "  ";
  private static final int MAX_QUOTED_LINE = 210;

  private final List<String> lines = new ArrayList<>();
  private final Consumer<String> listener;

  Report(Consumer<String> listener) {
    this.listener = listener;
  }

  void line(String line) {
    lines.add(line);
    listener.accept(line);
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
