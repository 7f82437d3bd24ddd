package dev.countout.queries;

import dev.countout.core.Order;
import dev.countout.core.Permutation;
import dev.countout.core.Steps;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Numbers;
import dev.countout.queries.text.Option;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * The values from which a query is built. They come from a command line, or from one case of a
 * problem.
 */
public interface QueryValues {
  /** What a command expects its operands to be. */
  enum Operands {
    SIZE,
    STEP,
    SIZE_AND_STEP,
    NOTES,
    CARDS,
    SHUFFLES,
    ORDER
  }

  boolean has(Option option);

  /** Returns the value of {@code --steps}, which was given. */
  Steps steps();

  /** Returns the seats of {@code --save}, which was given. */
  List<BigInteger> savedSeats(Seating seating);

  /** Returns the seat that is the value of an option that was given. */
  default BigInteger seat(Option option, Seating seating) {
    return seating.seat(number(option));
  }

  /** Returns the value of an option that was given, as a number. */
  Token number(Option option);

  /** Returns what is printed for each seat. */
  Labels labels();

  boolean hasOperands();

  /**
   * Returns the operands as numbers. If the operand is a file name, returns the numbers in that
   * file. If there are no operands on a command line, reads standard input.
   */
  Numbers operands(Operands expected);

  /** Returns the order that the operands give, if they name the people in it. */
  default Optional<Permutation> orderOfNames() {
    return Optional.empty();
  }

  /**
   * Returns the maximum number of seats to read in an order. A limit is needed because an order
   * does not begin with its length.
   */
  default int maxSeatsRead() {
    return Order.MAX_PLAYED;
  }

  /**
   * Reads N as the only operand. N may be left out if the seats have names. {@code what} describes
   * N in the error for an extra operand.
   */
  default BigInteger readSize(String what) {
    if (labels().areNames() && !hasOperands()) {
      return BigInteger.valueOf(labels().names().size());
    }
    Numbers numbers = operands(Operands.SIZE);
    BigInteger size = numbers.next().asCount("N");
    numbers.requireEnd(what);
    return size;
  }
}
