package dev.countout.cli.output;

import dev.countout.cli.shell.Failure;
import dev.countout.core.Order;
import dev.countout.core.Permutation;
import java.math.BigInteger;
import java.util.Locale;

/** What is printed of an order. Unless it says otherwise, a view needs the whole game. */
public interface View {
  void print(Order order, AnswerWriter out);

  /** Returns the option that asks for this view of {@code size} seats, after a space. */
  default String arguments(BigInteger size) {
    return "";
  }

  /** Estimates the work of {@link #print}. */
  default double work(Order order) {
    if (!order.isPlayable()) {
      throw Failure.refusal(
          "a whole order has at most "
              + Order.MAX_PLAYED
              + " seats; past that, ask for --survivor, --at, --when, --head or --tail");
    }
    return order.workBetween(BigInteger.ONE, order.size());
  }

  /** Returns the heap that it needs for each seat, besides the solver's. */
  default double bytesPerSeat() {
    return 0;
  }

  /** The order, streamed. */
  record Whole() implements View {
    @Override
    public void print(Order order, AnswerWriter out) {
      ListWriter seats = out.seats("order");
      order.forEach(seats);
      seats.close();
    }
  }

  /**
   * Who leaves first or last.
   *
   * @param first the first turn printed
   * @param last the last turn printed
   */
  record Stretch(BigInteger first, BigInteger last) implements View {
    public static Stretch head(BigInteger length, BigInteger size) {
      return new Stretch(BigInteger.ONE, length.min(size));
    }

    public static Stretch tail(BigInteger length, BigInteger size) {
      return new Stretch(size.subtract(length.min(size)).add(BigInteger.ONE), size);
    }

    @Override
    public void print(Order order, AnswerWriter out) {
      ListWriter seats = out.seats("order");
      order.forEachBetween(first, last, seats);
      seats.close();
    }

    @Override
    public String arguments(BigInteger size) {
      return (first.equals(BigInteger.ONE) ? " --head " : " --tail ") + length();
    }

    @Override
    public double work(Order order) {
      return order.workBetween(first, last);
    }

    public BigInteger length() {
      return last.subtract(first).add(BigInteger.ONE);
    }
  }

  /** A view that is one number. */
  interface Single extends View {
    /** Returns the number as it is printed. */
    BigInteger number(Order order, Labels labels);

    /** Returns what the number is called, in JSON and above a table. */
    String key();

    @Override
    default void print(Order order, AnswerWriter out) {
      out.number(key(), number(order, Labels.NUMBERS));
    }
  }

  /** The period of the order, which only a table needs as a number. */
  record Period() implements Single {
    @Override
    public BigInteger number(Order order, Labels labels) {
      return order.toPermutation().period();
    }

    @Override
    public String key() {
      return "period";
    }

    @Override
    public String arguments(BigInteger size) {
      return " --period";
    }
  }

  /**
   * Who leaves at a turn.
   *
   * @param turn that turn
   */
  record SeatAt(BigInteger turn) implements Single {
    @Override
    public BigInteger number(Order order, Labels labels) {
      return labels.toNumber(order.seatAt(turn));
    }

    @Override
    public String key() {
      return "seat";
    }

    @Override
    public void print(Order order, AnswerWriter out) {
      out.seat(order.seatAt(turn));
    }

    @Override
    public String arguments(BigInteger size) {
      return turn.equals(size) ? " --survivor" : " --at " + turn;
    }

    @Override
    public double work(Order order) {
      return order.workBetween(turn, turn);
    }
  }

  /**
   * When a seat leaves.
   *
   * @param seat that seat
   */
  record TurnOf(BigInteger seat) implements Single {
    @Override
    public BigInteger number(Order order, Labels labels) {
      return order.turnOf(seat);
    }

    @Override
    public String key() {
      return "turn";
    }

    @Override
    public String arguments(BigInteger size) {
      return " --when " + seat;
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
    @Override
    public double bytesPerSeat() {
      return 14;
    }

    @Override
    public void print(Order order, AnswerWriter out) {
      print(order.toPermutation(), out);
    }

    void print(Permutation permutation, AnswerWriter out) {
      switch (this) {
        case TURNS -> out.numbers("turns").addAll(permutation.inverse()).close();
        case CYCLES -> out.cycles(permutation);
        case PERIOD -> out.number("period", permutation.period());
      }
    }

    @Override
    public String arguments(BigInteger size) {
      return " --" + name().toLowerCase(Locale.ROOT);
    }
  }
}
