package dev.countout.cli.explain;

import dev.countout.cli.output.CircleQuery;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.ShuffleQuery;
import dev.countout.core.Solvers;

/** One game, told turn by turn. Either telling refuses a game that is too long for it. */
public interface Story {
  /** The most seats or cards on a page, and the most rows in a table that nobody has cut short. */
  int MAX_SHOWN = 200;

  /** Returns the story of the game that a query has {@linkplain Query#played played}. */
  static Story of(Query query, Solvers solvers, Labels labels) {

    return query instanceof ShuffleQuery deck
        ? new DeckStory(deck.shuffles())
        : new CircleStory((CircleQuery) query, solvers, labels);
  }

  /** Returns lines of at most 80 columns. */
  String table();

  /** Returns a self-contained HTML document. */
  String page();
}
