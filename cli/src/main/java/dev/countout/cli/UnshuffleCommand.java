package dev.countout.cli;

import dev.countout.cli.input.Lists;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.core.Deck;
import dev.countout.core.ShufflePair;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(
    name = "unshuffle",
    header = "Print the Ks of the two (2,K)-shuffles behind a deck.",
    customSynopsis = "java -jar cli.jar unshuffle [N CARD... | FILE] [OPTION...]",
    sortOptions = false,
    footerHeading = "%nExample:%n",
    footer = "  java -jar cli.jar unshuffle 5 1 3 5 4 2")
final class UnshuffleCommand extends Question {
  @Override
  void answer(Run run) {
    run.options.checkForCards();
    Deck deck = Lists.deck(run.numbers(operands, "N and N cards"), run.shell.heap());
    Optional<ShufflePair> pair = Answers.findPair(run, deck);
    if (pair.isEmpty()) {
      throw new Failure(Exit.NO, "no pair of (2,K)-shuffles gives this deck");
    }
    Answers.pair(run, deck, pair.get());
  }
}
