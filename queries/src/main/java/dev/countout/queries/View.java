package dev.countout.queries;

import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.queries.io.BadInput;
import dev.countout.queries.output.AnswerWriter;
import dev.countout.queries.output.Labels;
import dev.countout.queries.output.ListWriter;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The part or property of an order that is printed, such as its survivor or its cycles. The default
 * methods are for a view that needs the whole game to be played.
 */
public interface View {
  void print(Order order, AnswerWriter out);

  /**
   * Returns the command-line option that selects this view in a game of {@code size} seats, with a
   * space in front.
   */
  String arguments(BigInteger size);

  /** Estimates the work of {@link #print}. */
  default double work(Order order) {
    if (!order.isPlayable()) {
      throw new BadInput(
          "a whole order can have at most "
              + Order.MAX_PLAYED
              + " seats; for more seats, use --survivor, --at, --when, --head or --tail");
    }
    return order.workBetween(BigInteger.ONE, order.size());
  }

  /** See {@link Query#tryWithin}. */
  default OptionalDouble tryWithin(double budget, Order order) {
    return OptionalDouble.empty();
  }

  /** Returns about how many values are printed for a game of {@code size} seats. */
  default double items(BigInteger size) {
    return size.doubleValue();
  }

  /**
   * If this view prints the seats that leave at a range of turns, returns that range. Otherwise
   * returns nothing.
   */
  default Optional<Turns> turnsPrinted(BigInteger size) {
    return Optional.empty();
  }

  /** Returns the turns that --head or --tail has chosen. {@code --explain} shows only those. */
  default Optional<Turns> turnsChosen() {
    return Optional.empty();
  }

  /** The whole order. It is printed as it is played, and is never held in memory. */
  record Whole() implements View {
    @Override
    public void print(Order order, AnswerWriter out) {
      ListWriter seats = out.seats("order");
      order.forEach(seats);
      seats.close();
    }

    @Override
    public String arguments(BigInteger size) {
      return "";
    }

    @Override
    public Optional<Turns> turnsPrinted(BigInteger size) {
      return Optional.of(Turns.all(size));
    }
  }

  /**
   * The first or the last part of the order.
   *
   * @param turns the turns that are printed
   */
  record Part(Turns turns) implements View {
    public static Part head(BigInteger length, BigInteger size) {
      return new Part(new Turns(BigInteger.ONE, length.min(size)));
    }

    public static Part tail(BigInteger length, BigInteger size) {
      return new Part(new Turns(size.subtract(length.min(size)).add(BigInteger.ONE), size));
    }

    @Override
    public void print(Order order, AnswerWriter out) {
      ListWriter seats = out.seats("order");
      if (!turns.isEmpty()) {
        order.forEachBetween(turns.first(), turns.last(), seats.forLargeSeats());
      }
      seats.close();
    }

    @Override
    public String arguments(BigInteger size) {
      return (turns.first().equals(BigInteger.ONE) ? " --head " : " --tail ") + turns.count();
    }

    @Override
    public double work(Order order) {
      return turns.isEmpty() ? 0 : order.workBetween(turns.first(), turns.last());
    }

    @Override
    public double items(BigInteger size) {
      return turns.count().doubleValue();
    }

    @Override
    public Optional<Turns> turnsPrinted(BigInteger size) {
      return Optional.of(turns);
    }

    @Override
    public Optional<Turns> turnsChosen() {
      return Optional.of(turns);
    }
  }

  /** A view that prints a single number. */
  interface Single extends View {
    /** Returns the number as it is printed. */
    BigInteger number(Order order, Labels labels);

    /** Returns the number's key in JSON, which is also its heading in a table. */
    String key();

    @Override
    default void print(Order order, AnswerWriter out) {
      out.number(key(), number(order, Labels.NUMBERS));
    }

    @Override
    default double items(BigInteger size) {
      return 1;
    }
  }

  /** The period of the order, as a number for a row of a table. */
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
   * The seat that leaves at one turn.
   *
   * @param turn the turn, counted from 1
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

    @Override
    public Optional<Turns> turnsPrinted(BigInteger size) {
      return Optional.of(new Turns(turn, turn));
    }
  }

  /**
   * The turn at which one seat leaves.
   *
   * @param seat the seat, counted from 1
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

    /** Estimates the work for the worst case, in which the seat leaves last. */
    @Override
    public double work(Order order) {
      return order.workOfTurn();
    }

    /**
     * Tries to find the turn within the budget. A seat that leaves early takes far less work than
     * the estimate.
     */
    @Override
    public OptionalDouble tryWithin(double budget, Order order) {
      Optional<BigInteger> turn = order.tryTurnOf(seat, budget);
      return turn.isPresent()
          ? OptionalDouble.of(order.workBetween(turn.get(), turn.get()))
          : OptionalDouble.empty();
    }
  }

  /** The views that need the whole permutation in memory. */
  enum OfPermutation implements View {
    TURNS,
    CYCLES,
    PERIOD;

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
    public double items(BigInteger size) {
      return this == PERIOD ? 1 : size.doubleValue();
    }

    @Override
    public String arguments(BigInteger size) {
      return " --" + name().toLowerCase(Locale.ROOT);
    }
  }
}
