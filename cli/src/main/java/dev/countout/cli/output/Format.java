package dev.countout.cli.output;

import java.util.Locale;

/** How a list is laid out. */
public enum Format {
  /** As the problem's judge prints it. */
  JUDGE,
  PLAIN,
  LINES,
  JSON;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
