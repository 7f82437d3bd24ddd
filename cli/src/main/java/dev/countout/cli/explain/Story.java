package dev.countout.cli.explain;

/** One game, told turn by turn. Either telling refuses a game that is too long for it. */
public interface Story {
  /** The most seats or cards on a page, and the most rows in a table that nobody has cut short. */
  int MAX_SHOWN = 200;

  /** Returns lines of at most 80 columns. */
  String table();

  /** Returns a self-contained HTML document. */
  String page();
}
