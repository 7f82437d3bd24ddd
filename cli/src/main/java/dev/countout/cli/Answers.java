package dev.countout.cli;

import dev.countout.cli.explain.CircleStory;
import dev.countout.cli.explain.DeckStory;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.ListWriter;
import dev.countout.core.Balloons;
import dev.countout.core.Deck;
import dev.countout.core.Josephus;
import dev.countout.core.Order;
import dev.countout.core.ShufflePair;
import dev.countout.core.Shuffles;
import java.util.Optional;

/** Solves and prints the three problems, whether a command named one or it was recognised. */
final class Answers {
  private Answers() {}

  static void josephus(Run run, Josephus game, Labels labels, View view) {
    Order order = run.solvers.josephus().order(game);
    View.Stretch turns = begin(run, order, view, run.options.implementation.bytesPerSeat);
    if (run.wantsStory()) {
      run.tell(CircleStory.of(game, run.solvers.josephus(), labels, turns.first(), turns.last()));
    }
    view.print(order, labels, run.answer(Layout.ANGLED, labels));
  }

  static void balloons(Run run, Balloons balloons, Labels labels, View view) {
    Order order = run.solvers.balloons().order(balloons);
    View.Stretch turns = begin(run, order, view, run.options.implementation.bytesPerValue);
    if (run.wantsStory()) {
      run.tell(
          CircleStory.of(balloons, run.solvers.balloons(), labels, turns.first(), turns.last()));
    }
    view.print(order, labels, run.answer(Layout.SPACED, labels));
  }

  private static View.Stretch begin(Run run, Order order, View view, double bytesPerSeat) {
    run.admit(order.size().doubleValue());
    run.shell.heap().addPerSeat(bytesPerSeat + view.bytesPerSeat() + (run.wantsStory() ? 0.5 : 0));
    View.Stretch turns = view.turns(order);
    run.begin(view.work(order), turns.length());
    return turns;
  }

  static Optional<ShufflePair> findPair(Run run, Deck deck) {
    run.shell.heap().addPerSeat(run.options.implementation.bytesPerValue);
    run.begin(run.solvers.shuffles().workToUnshuffle(deck), 0);
    return run.solvers.shuffles().unshuffle(deck);
  }

  static void pair(Run run, Deck deck, ShufflePair pair) {
    if (run.wantsStory()) {
      run.tell(new DeckStory(Shuffles.of(deck.size(), pair.first(), pair.second())));
    }
    ListWriter ks = run.answer(Layout.SPACED, Labels.NUMBERS).list("shuffles", Labels.NUMBERS);
    ks.accept(pair.first());
    ks.accept(pair.second());
    ks.close();
  }
}
