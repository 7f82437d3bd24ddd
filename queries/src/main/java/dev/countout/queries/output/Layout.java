package dev.countout.queries.output;

/**
 * The punctuation of a list.
 *
 * @param open what comes before the first item
 * @param separator what comes between items
 * @param close what comes after the last item
 */
public record Layout(String open, String separator, String close) {
  public static final Layout ANGLED = new Layout("<", ", ", ">");
  public static final Layout SPACED = new Layout("", " ", "");
  public static final Layout LINES = new Layout("", "\n", "");

  static final Layout CYCLE = new Layout("(", " ", ")");
  static final Layout JSON_ARRAY = new Layout("[", ",", "]");

  /**
   * Returns the layout of an online judge's input: the count on one line, and the values on the
   * next line.
   */
  public static Layout counted(int count) {
    return new Layout(count + "\n", " ", "");
  }
}
