package dev.countout.queries.output;

import java.util.Locale;

/** The output formats that {@code --format} can choose, with the punctuation of each. */
public enum Format {
  /** The format that the problem's online judge expects. A table is CSV. */
  JUDGE("(the default) prints as the online judge does, such as <2, 1, 3>", null, "", ",", true),
  PLAIN("prints 2 1 3", Layout.SPACED, "", " ", false),
  LINES("prints one value on each line", Layout.LINES, "\n", " ", false),
  JSON("prints JSON", Layout.JSON_ARRAY, ",", ",", false);

  private final String description;

  /** The layout of a list, or null if the problem decides it. */
  @SuppressWarnings("ImmutableEnumChecker") // A layout is a record of strings.
  private final Layout list;

  final String betweenCycles;

  /** What separates the cells in a row of a table. */
  final String betweenCells;

  /** Whether a table begins with the headings of its columns. */
  final boolean hasHeading;

  Format(
      String description,
      Layout list,
      String betweenCycles,
      String betweenCells,
      boolean hasHeading) {
    this.description = description;
    this.list = list;
    this.betweenCycles = betweenCycles;
    this.betweenCells = betweenCells;
    this.hasHeading = hasHeading;
  }

  /** Returns the value of {@code --format} that chooses this format. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the sentence about this format in the help. */
  public String help() {
    return word() + " " + description + ".";
  }

  Layout listLayout(Layout ofProblem) {
    return list != null ? list : ofProblem;
  }
}
