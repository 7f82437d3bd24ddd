package dev.countout.cli;

import dev.countout.cli.explain.DeckStory;
import dev.countout.cli.input.Lists;
import dev.countout.cli.input.Numbers;
import dev.countout.cli.input.Token;
import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.shell.Failure;
import dev.countout.core.Deck;
import dev.countout.core.Permutation;
import dev.countout.core.Shuffles;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "shuffle",
    header = "Print a deck of N cards after (2,K)-shuffles.",
    customSynopsis = "java -jar cli.jar shuffle N K... [OPTION...]",
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar cli.jar shuffle 5 2 1",
      "  java -jar cli.jar shuffle 52 3 5 --times 1e18",
      "  java -jar cli.jar shuffle 52 3 --period"
    })
final class ShuffleCommand extends Question {
  private static final String POINTER = "to find the Ks behind a deck, use unshuffle";

  @Option(names = "--times", paramLabel = "T", description = "Do all the shuffles T times over.")
  String times = "1";

  @Mixin final CycleOptions cycleOptions = new CycleOptions();

  @Override
  void answer(Run run) {
    run.options.checkForCards();
    Optional<View.Derived> view = cycleOptions.view(List.of());
    Shuffles shuffles = read(run);
    int size = shuffles.size();
    run.shell.heap().expectValues(size);
    // A power walks the cycles, as the derived views do.
    boolean walksCycles = view.isPresent() || shuffles.times() != 1;
    run.shell.heap().addPerSeat(walksCycles ? View.Derived.BYTES_PER_SEAT : 0);
    run.begin(run.solvers.shuffles().workToShuffle(shuffles), size);
    if (run.wantsStory()) {
      run.tell(new DeckStory(shuffles));
    }
    Permutation cards = run.solvers.shuffles().shuffle(shuffles).cards();
    AnswerWriter out = run.answer(Layout.counted(size), Labels.NUMBERS);
    view.ifPresentOrElse(
        derived -> derived.print(cards, Labels.NUMBERS, out),
        () -> out.list("deck", Labels.NUMBERS).addAll(cards).close());
  }

  private Shuffles read(Run run) {
    if (!Run.areNumbers(operands)) {
      throw Failure.refusal("shuffle takes N and the Ks as arguments; " + POINTER);
    }
    Numbers numbers = run.numbers(operands, "N and the Ks");
    int size = Lists.deckSize(numbers.next());
    int[] ks = new int[Math.max(1, operands.size() - 1)];
    try {
      for (int i = 0; i < ks.length; i++) {
        ks[i] = (int) numbers.next().within("a K with 2^K < " + size, 1, Deck.largestK(size));
      }
    } catch (Failure badK) {
      throw ks.length == size ? Failure.refusal(badK.getMessage() + "; " + POINTER) : badK;
    }
    long rounds = Token.ofArgument("--times", times).within("T", 0, Long.MAX_VALUE);
    return Shuffles.of(size, ks).withTimes(rounds);
  }
}
