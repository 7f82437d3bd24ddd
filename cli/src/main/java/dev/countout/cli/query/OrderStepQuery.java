package dev.countout.cli.query;

import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Exit;
import dev.countout.cli.shell.Failure;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/**
 * A search for the smallest K that gives a whole order.
 *
 * @param order every seat, in order of leaving
 * @param opening how the game begins
 */
public record OrderStepQuery(Permutation order, Opening opening) implements StepQuery {
  static OrderStepQuery of(QueryWords words) {
    Labels labels = words.labels();
    Permutation order =
        words.acceptsNames()
            ? Seating.of(BigInteger.valueOf(labels.names().size()), words)
                .order(words.operandNames())
            : readOrder(words.operands(QueryWords.Operands.ORDER), labels, words.maxSeatsRead());
    Seating seating = Seating.of(BigInteger.valueOf(order.size()), words);
    return new OrderStepQuery(order, Rules.opening(words, seating));
  }

  /** Reads an order, in which each seat appears once. N is the number of seats that are read. */
  private static Permutation readOrder(Numbers numbers, Labels labels, int maxSeats) {
    Permutation.Builder seats = Permutation.builder(Order.MAX_PLAYED);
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
            .unexpected("a seat that has not left already (do not put N in front of the order)");
      }
      if (++count > maxSeats) {
        throw numbers
            .current()
            .unexpected("at most " + maxSeats + " seats; add --no-limit to allow more");
      }
      if (seat > largest) {
        largest = seat;
        largestToken = numbers.current();
      }
    } while (numbers.hasMore());
    if (largest > count) {
      throw largestToken.unexpected(
          "a seat up to " + labels.toNumber(count) + ", since the order has " + count + " seats");
    }
    return seats.build();
  }

  @Override
  public BigInteger size() {
    return BigInteger.valueOf(order.size());
  }

  @Override
  public long search(JosephusSolver solver, DoubleConsumer meter, Labels labels) {
    StepResult result = solver.findStep(order, opening, meter);
    if (result instanceof StepResult.Found found) {
      return found.step();
    }
    if (result instanceof StepResult.Impossible impossible) {
      String seat = labels.of(order.get(impossible.turn()));
      throw new Failure(
          Exit.NO,
          "no K gives this order: seat " + seat + " is impossible at turn " + impossible.turn());
    }
    throw Failure.badInput(
        "the smallest K that gives this order is larger than the limit of " + Long.MAX_VALUE);
  }

  @Override
  public String arguments() {
    return "find-step" + OperandText.of(order.stream()) + Rules.arguments(opening);
  }
}
