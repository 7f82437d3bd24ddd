package dev.countout.cli;

import dev.countout.cli.explain.CircleStory;
import dev.countout.cli.explain.DeckStory;
import dev.countout.cli.explain.Story;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.ListWriter;
import dev.countout.cli.shell.Failure;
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
    run.shell.heap().addPerSeat(run.options.implementation.bytesPerSeat);
    View.Stretch turns = begin(run, order, view);
    if (run.wantsStory()) {
      run.tell(CircleStory.of(game, run.solvers.josephus(), labels, turns.first(), turns.last()));
    }
    view.print(order, labels, run.answer(Layout.ANGLED, labels));
  }

  static void balloons(Run run, Balloons balloons, Labels labels, View view) {
    Order order = run.solvers.balloons().order(balloons);
    View.Stretch turns = begin(run, order, view);
    if (run.wantsStory()) {
      run.tell(
          CircleStory.of(balloons, run.solvers.balloons(), labels, turns.first(), turns.last()));
    }
    view.print(order, labels, run.answer(Layout.SPACED, labels));
  }

  private static View.Stretch begin(Run run, Order order, View view) {
    run.admit(order.size().doubleValue());
    View.Stretch turns = view.turns(order);
    if (run.options.explain
        && !(view instanceof View.Stretch)
        && turns.length() > Story.MAX_SHOWN) {
      throw Failure.refusal(
          "past " + Story.MAX_SHOWN + " turns, --explain needs --head or --tail to choose some");
    }
    run.begin(view.work(order), turns.length());
    return turns;
  }

  static Optional<ShufflePair> findPair(Run run, Deck deck) {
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
