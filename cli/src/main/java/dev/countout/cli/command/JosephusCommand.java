package dev.countout.cli.command;

import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import dev.countout.core.Josephus;
import java.math.BigInteger;

final class JosephusCommand extends Command {
  private final OpeningOptions openings = new OpeningOptions(flags);
  private final Flag steps =
      new Flag(
          flags,
          "--steps",
          "A,B,...",
          "Use these counts over and over, in place of K. Negative is anticlockwise.");
  private final Flag reverseEvery =
      new Flag(flags, "--reverse-every", "M", "Turn round every M removals.");
  private final NamesOption names = new NamesOption(flags, options);
  private final ViewOptions views = new ViewOptions();

  JosephusCommand(Options options) {
    super(options);
    flags.addAll(views.ofOrder());
  }

  @Override
  Help help() {
    return new Help(
        "Print the order in which N people leave, when every K-th goes.",
        "josephus [N K | FILE] [OPTION...]",
        "",
        """
        josephus 7 3
        josephus 1e15 7 --survivor
        josephus 7 --steps 2,-3 --first-out 1
        josephus 3 --names class.txt""");
  }

  @Override
  double bytesPerWord() {
    return options.implementation().bytesPerSeat + views.bytesPerSeat() + names.bytesPerWord();
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    Labels labels = names.labels(operands);
    Josephus game;
    try {
      game = steps.isGiven() ? readWithSteps(operands, labels) : readWithK(operands, labels);
      if (reverseEvery.isGiven()) {
        game = game.reversingEvery(reverseEvery.token().within("M", 1, Long.MAX_VALUE));
      }
    } catch (IllegalArgumentException tooManySeatsToVary) {
      throw Failure.refusal(tooManySeatsToVary.getMessage());
    }
    Seating seating = new Seating(game.size(), labels);
    game = game.withOpening(openings.opening(seating));
    answerer.answer(new JosephusQuery(game, views.view(seating)), Layout.ANGLED, labels);
  }

  private static Josephus readWithK(Operands operands, Labels labels) {
    Numbers numbers = operands.numbers(labels.areNames() ? "K" : "N and K");
    Token first = numbers.next();
    if (labels.areNames() && !numbers.hasMore()) {
      return Josephus.of(labels.names().size(), first.asStep());
    }
    Josephus game = Josephus.of(first.asCount("N"), numbers.next().asStep());
    numbers.requireEnd("N and K");
    return game;
  }

  private Josephus readWithSteps(Operands operands, Labels labels) {
    String[] written = steps.value().split(",", -1);
    long[] counts = new long[written.length];
    for (int i = 0; i < counts.length; i++) {
      Token count = Token.ofArgument("--steps, entry " + (i + 1), written[i]);
      counts[i] = count.within("a step", -Long.MAX_VALUE, Long.MAX_VALUE);
      if (counts[i] == 0) {
        throw count.unexpected("a step other than 0");
      }
    }
    if (labels.areNames() && words.isEmpty()) {
      return Josephus.ofSteps(labels.names().size(), counts);
    }
    Numbers numbers = operands.numbers("N");
    BigInteger size = numbers.next().asCount("N");
    numbers.requireEnd("N, since --steps takes the place of K");
    return Josephus.ofSteps(size, counts);
  }
}
