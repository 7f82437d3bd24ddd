package dev.countout.queries;

import dev.countout.core.JosephusSolver;
import dev.countout.core.Opening;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.StepResult;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.io.NoAnswer;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;

/**
 * A search for the smallest K that gives a whole order.
 *
 * @param order every seat, in order of leaving
 * @param opening how the game begins
 */
public record OrderStepQuery(Permutation order, Opening opening) implements StepQuery {
  static OrderStepQuery of(QueryValues values) {
    Labels labels = values.labels();
    Permutation order =
        values
            .orderOfNames()
            .orElseGet(
                () ->
                    readOrder(
                        values.operands(QueryValues.Operands.ORDER),
                        labels,
                        values.maxSeatsRead()));
    Seating seating = Seating.of(BigInteger.valueOf(order.size()), values);
    return new OrderStepQuery(order, Rules.opening(values, seating));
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
      throw new NoAnswer(
          "no K gives this order: seat " + seat + " is impossible at turn " + impossible.turn());
    }
    throw new BadInput(
        "the smallest K that gives this order is larger than the limit of " + Long.MAX_VALUE);
  }

  @Override
  public String arguments() {
    return "find-step" + Rules.operands(order.stream()) + Rules.arguments(opening);
  }
}
