package dev.countout.bench.judge;

import dev.countout.cli.shell.Shell;
import dev.countout.cli.shell.Visible;
import java.util.List;

/** The titled, indented parts of a report. */
final class Sections {
  private static final String INDENT = "  ";

  private Sections() {}

  static void print(Shell shell, String title, List<String> lines) {
    shell.println("");
    shell.println(title + ":");
    lines.forEach(line -> shell.println((INDENT + line).stripTrailing()));
  }

  /** Returns a line that another program printed, made safe to show, or its end if it is long. */
  static String errorLine(String line) {
    int most = 3 * Evidence.WIDTH;
    String part = line.length() > most ? "..." + line.substring(line.length() - most) : line;
    return Visible.of(part.replace("\t", INDENT));
  }
}
