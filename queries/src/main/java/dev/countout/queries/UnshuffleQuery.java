package dev.countout.queries;

import dev.countout.core.Deck;
import dev.countout.core.Permutation;
import dev.countout.core.ShufflePair;
import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import dev.countout.queries.io.NoAnswer;
import dev.countout.queries.output.AnswerWriter;
import dev.countout.queries.output.Labels;
import dev.countout.queries.output.ListWriter;
import dev.countout.queries.text.Numbers;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * A search for the Ks of the two shuffles that produced a deck.
 *
 * @param deck the deck after two shuffles
 */
public record UnshuffleQuery(Deck deck) implements Query {
  /** Builds the query from N and then exactly N cards. */
  static UnshuffleQuery of(QueryValues values) {
    Numbers numbers = values.operands(QueryValues.Operands.CARDS);
    int size = (int) numbers.nextWithin("N", Deck.MIN_SIZE, Deck.MAX_SIZE);
    Permutation.Builder cards = Permutation.builder(size);
    for (int position = 1; position <= size; position++) {
      long card = numbers.advance();
      if (card < 1 || card > size) {
        throw numbers.current().outside("card " + position + " of N = " + size, 1, size);
      }
      if (!cards.offer((int) card)) {
        throw numbers.current().unexpected("a card that is not in the deck already");
      }
    }
    numbers.requireEnd("the last card");
    return new UnshuffleQuery(Deck.of(cards.build()));
  }

  @Override
  public BigInteger size() {
    return BigInteger.valueOf(deck.size());
  }

  @Override
  public double work(Solvers solvers) {
    return solvers.shuffles().workToUnshuffle(deck);
  }

  @Override
  public double items() {
    return 2;
  }

  @Override
  public boolean isSearch() {
    return true;
  }

  /** Returns the two Ks, or throws {@link NoAnswer} if there are none. */
  public ShufflePair pair(Solvers solvers) {
    Optional<ShufflePair> pair = solvers.shuffles().unshuffle(deck);
    if (pair.isEmpty()) {
      throw new NoAnswer("no pair of (2,K)-shuffles gives this deck");
    }
    return pair.get();
  }

  @Override
  public void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out) {
    ShufflePair pair = pair(solvers);
    ListWriter ks = out.numbers("shuffles");
    ks.add(pair.first());
    ks.add(pair.second());
    ks.close();
  }

  @Override
  public <R> R showGame(
      Solvers solvers, DoubleConsumer meter, Labels labels, GameVisitor<R> visitor) {
    ShufflePair pair = pair(solvers);
    return visitor.shuffles(Shuffles.of(deck.size(), pair.first(), pair.second()));
  }

  @Override
  public String arguments() {
    return "unshuffle " + size() + Rules.operands(deck.cards().stream());
  }
}
