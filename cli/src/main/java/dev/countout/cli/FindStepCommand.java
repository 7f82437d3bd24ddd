package dev.countout.cli;

import dev.countout.cli.input.Lists;
import dev.countout.cli.input.Numbers;
import dev.countout.cli.input.TextNumbers;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.core.Opening;
import dev.countout.core.Permutation;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "find-step",
    header = "Print the least K that gives an order, or that saves a seat.",
    customSynopsis = {
      "java -jar cli.jar find-step [SEAT... | FILE] [OPTION...]",
      "       java -jar cli.jar find-step N --save SEAT [OPTION...]"
    },
    sortOptions = false,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar cli.jar find-step 3 6 2 7 5 1 4",
      "  java -jar cli.jar find-step 17 --save 13 --first-out 1"
    })
final class FindStepCommand extends Question {
  private static final String AWAITED = "every seat in its order of leaving";

  /** At least, in any order that is long enough to fill a heap. */
  private static final int INPUT_BYTES_PER_SEAT = 6;

  @Option(names = "--save", paramLabel = "SEAT", description = "Leave SEAT last, of N seats.")
  String save;

  @Mixin final OpeningOptions openingOptions = new OpeningOptions();

  @Override
  void answer(Run run) {
    run.options.checkForNoGame("find-step");
    Labels labels = new Labels(run.options.firstSeat(), List.of());
    StepResult result = save == null ? findForOrder(run, labels) : findToSave(run, labels);
    if (!(result instanceof StepResult.Found found)) {
      throw Failure.refusal("a K gives this order, but it is past the limit of " + Long.MAX_VALUE);
    }
    run.answer(Layout.SPACED, labels)
        .value("step", Labels.NUMBERS, BigInteger.valueOf(found.step()));
  }

  private StepResult findForOrder(Run run, Labels labels) {
    Permutation order = Lists.order(seats(run), labels.first(), run.limit.seats());
    Opening opening = openingOptions.opening(new Seating(BigInteger.valueOf(order.size()), labels));
    run.shell.progress().begin("searching", 0);
    StepResult result = run.solvers.josephus().findStep(order, opening, run.limit);
    if (result instanceof StepResult.Impossible impossible) {
      String seat = labels.of(order.get(impossible.turn()));
      throw new Failure(
          Exit.NO,
          "no K gives this order: seat " + seat + " is impossible at turn " + impossible.turn());
    }
    return result;
  }

  private Numbers seats(Run run) {
    if (Run.areNumbers(operands)) {
      return run.numbers(operands, AWAITED);
    }
    Source source = run.source(operands, AWAITED);
    double bytesPerSeat = Lists.BYTES_PER_UNCOUNTED + run.options.implementation.bytesPerValue;
    run.shell.heap().expectText(source, bytesPerSeat / INPUT_BYTES_PER_SEAT);
    return TextNumbers.openOrder(source, run.shell);
  }

  private StepResult findToSave(Run run, Labels labels) {
    Numbers numbers = run.numbers(operands, "N");
    Seating seating = new Seating(numbers.next().asCount("N"), labels);
    numbers.requireEnd("N, since --save is given");
    BigInteger seat = seating.seat("--save", save);
    Opening opening = openingOptions.opening(seating);
    run.admit(seating.size().doubleValue());
    run.shell.heap().addPerSeat(run.options.implementation.bytesPerSeat);
    run.shell.progress().begin("searching", 0);
    StepResult result =
        run.solvers.josephus().findStepToSave(seating.size(), seat, opening, run.limit);
    if (result instanceof StepResult.Impossible) {
      throw new Failure(Exit.NO, "no K leaves a seat last if it is also the first out");
    }
    return result;
  }
}
