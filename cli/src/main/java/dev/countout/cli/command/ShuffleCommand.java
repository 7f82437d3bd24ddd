package dev.countout.cli.command;

import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.ShuffleQuery;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.text.Numbers;
import dev.countout.core.Deck;
import dev.countout.core.Shuffles;

final class ShuffleCommand extends Command {
  private static final String POINTER = "to find the Ks behind a deck, use unshuffle";

  private final Flag times = new Flag(flags, "--times", "T", "Do all the shuffles T times over.");
  private final ViewOptions views = new ViewOptions();

  ShuffleCommand(Options options) {
    super(options);
    flags.addAll(views.ofDeck());
  }

  @Override
  Help help() {
    return new Help(
        "Print a deck of N cards after (2,K)-shuffles.",
        "shuffle N K... [OPTION...]",
        "",
        "shuffle 5 2 1\nshuffle 52 3 5 --times 1e18\nshuffle 52 3 --period");
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    options.checkForCards();
    if (!operands.areNumbers()) {
      throw Failure.refusal("shuffle takes N and the Ks as arguments; " + POINTER);
    }
    Numbers numbers = operands.numbers("N and the Ks");
    int size = (int) numbers.next().within("N, the number of cards", Deck.MIN_SIZE, Deck.MAX_SIZE);
    int[] ks = new int[Math.max(1, words.size() - 1)];
    try {
      for (int i = 0; i < ks.length; i++) {
        ks[i] = (int) numbers.next().within("a K with 2^K < " + size, 1, Deck.largestK(size));
      }
    } catch (Failure badK) {
      throw ks.length == size ? Failure.refusal(badK.getMessage() + "; " + POINTER) : badK;
    }
    long rounds = times.isGiven() ? times.token().within("T", 0, Long.MAX_VALUE) : 1;
    Query query = new ShuffleQuery(Shuffles.of(size, ks).withTimes(rounds), views.derived());
    answerer.answer(query, Layout.counted(size), Labels.NUMBERS);
  }
}
