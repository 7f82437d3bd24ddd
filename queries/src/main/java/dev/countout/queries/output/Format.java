package dev.countout.queries.output;

/** The output formats that {@code --format} can choose. */
public enum Format {
  /** The format that the problem's online judge expects. */
  JUDGE,
  /** Values on one line, separated by spaces. */
  PLAIN,
  /** One value on each line. */
  LINES,
  JSON
}
