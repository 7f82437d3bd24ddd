package dev.countout.cli;

import dev.countout.cli.input.Numbers;
import dev.countout.cli.input.Token;
import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Failure;
import dev.countout.core.Josephus;
import java.math.BigInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "josephus",
    header = "Print the order in which N people leave, when every K-th goes.",
    customSynopsis = "java -jar cli.jar josephus [N K | FILE] [OPTION...]",
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar cli.jar josephus 7 3",
      "  java -jar cli.jar josephus 1e15 7 --survivor",
      "  java -jar cli.jar josephus 7 --steps 2,-3 --first-out 1",
      "  java -jar cli.jar josephus 3 --names class.txt"
    })
final class JosephusCommand extends Question {
  @Mixin final OpeningOptions openingOptions = new OpeningOptions();

  @Option(
      names = "--steps",
      paramLabel = "A,B,...",
      description = "Use these counts over and over, in place of K. Negative is anticlockwise.")
  String steps;

  @Option(names = "--reverse-every", paramLabel = "M", description = "Turn round every M removals.")
  String reverseEvery;

  @Mixin final NamesOption names = new NamesOption();
  @Mixin final ViewOptions views = new ViewOptions();

  @Override
  void answer(Run run) {
    run.shell.heap().addPerSeat(views.bytesPerSeat());
    Labels labels = names.labels(run);
    Josephus game;
    try {
      game = steps == null ? readWithK(run, labels) : readWithSteps(run, labels);
      if (reverseEvery != null) {
        Token removals = Token.ofArgument("--reverse-every", reverseEvery);
        game = game.reversingEvery(removals.within("M", 1, Long.MAX_VALUE));
      }
    } catch (IllegalArgumentException tooManySeatsToVary) {
      throw Failure.refusal(tooManySeatsToVary.getMessage());
    }
    Seating seating = new Seating(game.size(), labels);
    Answers.josephus(
        run, game.withOpening(openingOptions.opening(seating)), labels, views.view(seating));
  }

  private Josephus readWithK(Run run, Labels labels) {
    Numbers numbers = run.numbers(operands, labels.areNames() ? "K" : "N and K");
    Token first = numbers.next();
    if (labels.areNames() && !numbers.hasMore()) {
      return Josephus.of(labels.names().size(), first.asStep());
    }
    Josephus game = Josephus.of(first.asCount("N"), numbers.next().asStep());
    numbers.requireEnd("N and K");
    return game;
  }

  private Josephus readWithSteps(Run run, Labels labels) {
    String[] written = steps.split(",", -1);
    long[] counts = new long[written.length];
    for (int i = 0; i < counts.length; i++) {
      Token count = Token.ofArgument("--steps, entry " + (i + 1), written[i]);
      counts[i] = count.within("a step", -Long.MAX_VALUE, Long.MAX_VALUE);
      if (counts[i] == 0) {
        throw count.unexpected("a step other than 0");
      }
    }
    if (labels.areNames() && operands.isEmpty()) {
      return Josephus.ofSteps(labels.names().size(), counts);
    }
    Numbers numbers = run.numbers(operands, "N");
    BigInteger size = numbers.next().asCount("N");
    numbers.requireEnd("N, since --steps takes the place of K");
    return Josephus.ofSteps(size, counts);
  }
}
