package dev.countout.queries;

import dev.countout.core.Shuffles;

/**
 * A visitor with one method for each kind of game.
 *
 * @param <R> the result
 */
public interface GameVisitor<R> {
  R josephus(JosephusQuery query);

  R balloons(BalloonQuery query);

  R shuffles(Shuffles shuffles);
}
