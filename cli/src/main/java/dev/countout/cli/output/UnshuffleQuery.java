package dev.countout.cli.output;

import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.core.Deck;
import dev.countout.core.ShufflePair;
import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * The two Ks behind a deck.
 *
 * @param deck the deck
 */
public record UnshuffleQuery(Deck deck) implements Query {
  @Override
  public BigInteger size() {
    return BigInteger.valueOf(deck.size());
  }

  @Override
  public double work(Solvers solvers) {
    return solvers.shuffles().workToUnshuffle(deck);
  }

  /** Returns the Ks, or fails if there are none. */
  public ShufflePair pair(Solvers solvers) {
    Optional<ShufflePair> pair = solvers.shuffles().unshuffle(deck);
    if (pair.isEmpty()) {
      throw new Failure(Exit.NO, "no pair of (2,K)-shuffles gives this deck");
    }
    return pair.get();
  }

  @Override
  public void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out) {
    ShufflePair pair = pair(solvers);
    ListWriter ks = out.numbers("shuffles");
    ks.accept(pair.first());
    ks.accept(pair.second());
    ks.close();
  }

  @Override
  public Query played(Solvers solvers, DoubleConsumer meter, Labels labels) {
    ShufflePair pair = pair(solvers);
    return new ShuffleQuery(
        Shuffles.of(deck.size(), pair.first(), pair.second()), Optional.empty());
  }

  @Override
  public String arguments() {
    return "unshuffle " + size() + Words.of(deck.cards().stream());
  }
}
