package dev.countout.cli.output;

import dev.countout.core.Permutation;
import dev.countout.core.Shuffles;
import dev.countout.core.Solvers;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * A deck after some shuffles.
 *
 * @param shuffles the shuffles
 * @param view what is printed of the deck, if not its cards
 */
public record ShuffleQuery(Shuffles shuffles, Optional<View.Derived> view) implements Query {
  @Override
  public BigInteger size() {
    return BigInteger.valueOf(shuffles.size());
  }

  @Override
  public double work(Solvers solvers) {
    return solvers.shuffles().workToShuffle(shuffles);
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
  public double bytesPerSeat(double bare, double listed) {
    return listed + View.Derived.CYCLES.bytesPerSeat(); // A power walks the cycles too.
  }

  @Override
  public String arguments() {
    return ("shuffle " + size() + Words.of(shuffles.ks().stream().mapToInt(k -> k)))
        + (" --times " + shuffles.times())
        + view.map(derived -> derived.arguments(size())).orElse("");
  }
}
