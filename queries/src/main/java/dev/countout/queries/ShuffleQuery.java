package dev.countout.queries;

import dev.countout.core.Deck;
import dev.countout.core.Permutation;
import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.output.AnswerWriter;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * A query for the order of a deck after some shuffles.
 *
 * @param shuffles the shuffles
 * @param view what is printed of the deck; if empty, its cards are printed
 */
public record ShuffleQuery(Shuffles shuffles, Optional<View.OfPermutation> view) implements Query {
  /** The advice in the error for a user who seems to have passed a deck to {@code shuffle}. */
  public static final String USE_UNSHUFFLE = "to find the Ks that produced a deck, use unshuffle";

  /** Builds the query from N and one or more Ks. */
  static ShuffleQuery of(QueryValues values) {
    Numbers numbers = values.operands(QueryValues.Operands.SHUFFLES);
    int size = (int) numbers.nextWithin("N, the number of cards", Deck.MIN_SIZE, Deck.MAX_SIZE);
    List<Token> written = new ArrayList<>();
    do {
      written.add(numbers.next());
    } while (numbers.hasMore());
    int[] ks = new int[written.size()];
    try {
      for (int i = 0; i < ks.length; i++) {
        ks[i] = (int) written.get(i).within("a K with 2^K < " + size, 1, Deck.largestK(size));
      }
    } catch (BadInput badK) {
      boolean looksLikeDeck = ks.length == size;
      throw looksLikeDeck ? new BadInput(badK.getMessage() + "; " + USE_UNSHUFFLE) : badK;
    }
    long times =
        values.has(QueryOptions.TIMES)
            ? values.number(QueryOptions.TIMES).within("T", 0, Long.MAX_VALUE)
            : 1;
    return new ShuffleQuery(Shuffles.of(size, ks).withTimes(times), Views.ofPermutation(values));
  }

  @Override
  public BigInteger size() {
    return BigInteger.valueOf(shuffles.size());
  }

  @Override
  public double work(Solvers solvers) {
    return solvers.shuffles().workToShuffle(shuffles);
  }

  @Override
  public double items() {
    return view.isPresent() ? view.get().items(size()) : shuffles.size();
  }

  @Override
  public void answer(Solvers solvers, DoubleConsumer meter, AnswerWriter out) {
    Permutation cards = solvers.shuffles().shuffle(shuffles).cards();
    if (view.isPresent()) {
      view.get().print(cards, out);
    } else {
      out.numbers("deck").addAll(cards).close();
    }
  }

  @Override
  public <R> R showGame(
      Solvers solvers, DoubleConsumer meter, Labels labels, GameVisitor<R> visitor) {
    return visitor.shuffles(shuffles);
  }

  @Override
  public String arguments() {
    return ("shuffle " + size() + Rules.operands(shuffles.ks().stream().mapToInt(k -> k)))
        + (shuffles.times() == 1 ? "" : " --times " + shuffles.times())
        + view.map(chosen -> chosen.arguments(size())).orElse("");
  }
}
