package dev.countout.cli.command;

import dev.countout.cli.catalogue.Boj21315;
import dev.countout.cli.form.FormReader;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.UnshuffleQuery;
import dev.countout.core.Deck;

final class UnshuffleCommand extends Command {
  UnshuffleCommand(Options options) {
    super(options);
  }

  @Override
  Help help() {
    return new Help(
        "Print the Ks of the two (2,K)-shuffles behind a deck.",
        "unshuffle [N CARD... | FILE] [OPTION...]",
        "",
        "unshuffle 5 1 3 5 4 2");
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    options.checkForCards();
    Deck deck = FormReader.readOne(new Boj21315().form(), operands.numbers("N and N cards")).deck();
    answerer.answer(new UnshuffleQuery(deck), Layout.SPACED, Labels.NUMBERS);
  }
}
