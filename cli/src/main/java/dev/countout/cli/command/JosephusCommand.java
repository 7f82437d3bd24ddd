package dev.countout.cli.command;

import dev.countout.cli.output.JosephusQuery;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import java.math.BigInteger;

final class JosephusCommand extends Command {
  private final RuleOptions rules = new RuleOptions(flags);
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
    BigInteger size = BigInteger.valueOf(labels.names().size());
    long k = 0;
    if (!rules.hasSteps()) {
      Numbers numbers = operands.game(labels.areNames() ? "K" : "N and K");
      Token next = numbers.next();
      if (!labels.areNames() || numbers.hasMore()) {
        size = next.asCount("N");
        next = numbers.next();
      }
      k = next.asStep();
      numbers.requireEnd("N and K");
    } else {
      size = operands.size(labels, "N, since --steps takes the place of K");
    }
    Seating seating = new Seating(size, labels);
    answerer.answer(
        new JosephusQuery(rules.game(seating, k), views.view(seating)), Layout.ANGLED, labels);
  }
}
