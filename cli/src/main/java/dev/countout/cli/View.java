package dev.countout.cli;

import dev.countout.cli.output.AnswerWriter;
import dev.countout.cli.output.Labels;
import dev.countout.cli.output.ListWriter;
import dev.countout.cli.shell.Failure;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import java.math.BigInteger;

/** What is printed of an order. Unless it says otherwise, a view needs the whole game. */
sealed interface View {
  void print(Order order, Labels labels, AnswerWriter out);

  /** Returns the estimated steps of {@link #print}. */
  default double work(Order order) {
    if (!order.isPlayable()) {
      throw Failure.refusal(
          "a whole order has at most "
              + Order.MAX_PLAYED
              + " seats; past that, ask for --survivor, --at, --when, --head or --tail");
    }
    return order.workBetween(BigInteger.ONE, order.size());
  }

  /** Returns the turns that a progress bar counts and {@code --explain} shows. */
  default Stretch turns(Order order) {
    return new Stretch(BigInteger.ONE, order.size());
  }

  /** The order, streamed. */
  record Whole() implements View {
    @Override
    public void print(Order order, Labels labels, AnswerWriter out) {
      ListWriter seats = out.list("order", labels);
      order.forEach(seats);
      seats.close();
    }
  }

  /** Who leaves from one turn to another. */
  record Stretch(BigInteger first, BigInteger last) implements View {
    @Override
    public void print(Order order, Labels labels, AnswerWriter out) {
      ListWriter seats = out.list("order", labels);
      order.forEachBetween(first, last, seats::add);
      seats.close();
    }

    @Override
    public double work(Order order) {
      return order.workBetween(first, last);
    }

    @Override
    public Stretch turns(Order order) {
      return this;
    }

    double length() {
      return last.subtract(first).doubleValue() + 1;
    }
  }

  /** Who leaves at a turn. */
  record SeatAt(BigInteger turn) implements View {
    @Override
    public void print(Order order, Labels labels, AnswerWriter out) {
      out.value("seat", labels, order.seatAt(turn));
    }

    @Override
    public double work(Order order) {
      return order.workBetween(turn, turn);
    }
  }

  /** When a seat leaves. */
  record TurnOf(BigInteger seat) implements View {
    @Override
    public void print(Order order, Labels labels, AnswerWriter out) {
      out.value("turn", Labels.NUMBERS, order.turnOf(seat));
    }

    @Override
    public double work(Order order) {
      return order.workOfTurn();
    }
  }

  /** The views that hold the whole permutation. */
  enum Derived implements View {
    TURNS,
    CYCLES,
    PERIOD;

    /** The permutation, and its inverse or its longest cycle with a trimmed copy. */
    static final double BYTES_PER_SEAT = 14;

    @Override
    public void print(Order order, Labels labels, AnswerWriter out) {
      print(order.toPermutation(), labels, out);
    }

    void print(Permutation permutation, Labels labels, AnswerWriter out) {
      switch (this) {
        case TURNS -> out.list("turns", Labels.NUMBERS).addAll(permutation.inverse()).close();
        case CYCLES -> out.cycles(permutation, labels);
        case PERIOD -> out.value("period", Labels.NUMBERS, permutation.period());
      }
    }
  }
}
