package dev.countout.cli.output;

/** How a list is laid out. */
public enum Format {
  /** As the problem's judge prints it. */
  JUDGE,
  PLAIN,
  LINES,
  JSON
}
