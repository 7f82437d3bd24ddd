package dev.countout.cli.command;

import dev.countout.cli.output.Labels;
import dev.countout.cli.output.Layout;
import dev.countout.cli.output.OrderStepQuery;
import dev.countout.cli.output.Query;
import dev.countout.cli.output.RescueQuery;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.shell.Source;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.Rescue;
import java.math.BigInteger;
import java.util.List;

final class FindStepCommand extends Command {
  /**
   * An order has no count in front, so its array may grow eight times too long before it is cut.
   */
  private static final double BYTES_PER_SEAT_READ = 32;

  private final Flag save =
      new Flag(flags, "--save", "SEAT,...", "Leave these seats last, of N, in any order.");
  private final Flag from = new Flag(flags, "--from", "K", "With --save, try no smaller K.");
  private final OpeningOptions openings = new OpeningOptions(flags);

  private final NamesOption names = new NamesOption(flags, options);

  FindStepCommand(Options options) {
    super(options);
  }

  @Override
  Help help() {
    return new Help(
        "Print the least K that gives an order, or that saves some seats.",
        "find-step [SEAT... | FILE] [OPTION...]\nfind-step N --save SEAT,... [OPTION...]",
        "",
        "find-step 3 6 2 7 5 1 4\nfind-step 17 --save 13 --first-out 1\nfind-step 41 --save 16,31");
  }

  @Override
  double bytesPerWord() {
    return super.bytesPerWord() + BYTES_PER_SEAT_READ + names.bytesPerWord();
  }

  @Override
  void answer(Operands operands, Answerer answerer) {
    if (from.isGiven() && !save.isGiven()) {
      throw Failure.refusal("--from has no meaning without --save");
    }
    Labels labels = names.labels(operands);
    answerer.answer(
        save.isGiven() ? toSave(operands, labels) : ofOrder(operands, labels),
        Layout.SPACED,
        labels);
  }

  private Query toSave(Operands operands, Labels labels) {
    Seating seating = new Seating(operands.size(labels, "N, since --save is given"), labels);
    Rescue rescue =
        Rescue.of(seating.size(), seating.seats(save)).withOpening(openings.opening(seating));
    return new RescueQuery(from.isGiven() ? rescue.from(from.token().asStep()) : rescue);
  }

  private Query ofOrder(Operands operands, Labels labels) {
    Permutation order =
        labels.areNames()
            ? new Seating(BigInteger.valueOf(labels.names().size()), labels)
                .order(
                    words.size() > 1
                        ? words
                        : operands.names(
                            words.isEmpty() ? Source.STANDARD : words.get(0),
                            List.of(),
                            options.mostLines()))
            : readOrder(operands.order("every seat in its order of leaving"), labels);
    return new OrderStepQuery(
        order, openings.opening(new Seating(BigInteger.valueOf(order.size()), labels)));
  }

  /** Reads each seat once. N is how many there turn out to be. */
  private Permutation readOrder(Numbers numbers, Labels labels) {
    Permutation.Builder seats = Permutation.builder(Order.MAX_PLAYED);
    int most = options.mostSeats();
    int count = 0;
    long largest = 0;
    Token largestToken = null;
    do {
      long seat =
          labels.toSeat(
              numbers.nextWithin("a seat", labels.toNumber(1), labels.toNumber(Order.MAX_PLAYED)));
      if (!seats.offer((int) seat)) {
        throw numbers
            .current()
            .unexpected("a seat that has not left already (an order has no count in front)");
      }
      if (++count > most) {
        throw numbers.current().unexpected("at most " + most + " seats; --no-limit lifts that");
      }
      if (seat > largest) {
        largest = seat;
        largestToken = numbers.current();
      }
    } while (numbers.hasMore());
    if (largest > count) {
      throw largestToken.unexpected(
          "a seat up to "
              + labels.toNumber(count)
              + ", as a whole order of "
              + count
              + " seats has");
    }
    return seats.build();
  }
}
