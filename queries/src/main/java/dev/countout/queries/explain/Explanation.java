package dev.countout.queries.explain;

import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import dev.countout.queries.BalloonQuery;
import dev.countout.queries.GameVisitor;
import dev.countout.queries.JosephusQuery;
import dev.countout.queries.Query;
import dev.countout.queries.output.Labels;
import java.util.function.DoubleConsumer;

/** One game, shown turn by turn. Both methods throw an error if the game is too long to show. */
public interface Explanation {
  /** The most seats or cards on a page, and the most rows in a table without --head or --tail. */
  int MAX_SHOWN = 200;

  /** Returns the explanation of a query's game. A search reports its work to {@code meter}. */
  static Explanation of(Query query, Solvers solvers, DoubleConsumer meter, Labels labels) {
    return query.showGame(
        solvers,
        meter,
        labels,
        new GameVisitor<Explanation>() {
          @Override
          public Explanation josephus(JosephusQuery game) {
            return new CircleExplanation(
                query, game, new JosephusWording(game.game()), solvers, labels);
          }

          @Override
          public Explanation balloons(BalloonQuery game) {
            return new CircleExplanation(
                query,
                game,
                new BalloonWording(game.balloons(), labels.areNames()),
                solvers,
                labels);
          }

          @Override
          public Explanation shuffles(Shuffles shuffles) {
            return new DeckExplanation(shuffles, /* wasSearchedFor= */ query.isSearch());
          }
        });
  }

  /** Returns a table whose lines fit 80 columns. */
  String table();

  /** Returns a self-contained HTML document. It names {@code problem}, unless that is empty. */
  String page(String problem);
}
