package dev.countout.cli.query;

import dev.countout.cli.output.Labels;
import dev.countout.cli.shell.Option;
import dev.countout.cli.text.Numbers;
import dev.countout.cli.text.Token;
import dev.countout.core.Order;
import java.math.BigInteger;
import java.util.List;

/**
 * The words from which a query is built. They come either from the command line, or from a problem
 * file's {@code answer} with the values of one case filled in.
 */
public interface QueryWords {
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

  /** Returns the value of an option that was given, as text. */
  String text(Option option);

  /** Returns the value of an option that was given, as a number. */
  Token number(Option option);

  /** Returns what is printed for each seat. */
  Labels labels();

  /** Returns whether a seat may be given by its name as well as by its number. */
  boolean acceptsNames();

  boolean hasOperands();

  /**
   * Returns the operands as numbers. If the operand is a file name, returns the numbers in that
   * file. If there are no operands on a command line, reads standard input.
   */
  Numbers operands(Operands expected);

  /** Returns the operands as a list of names. Only called if {@link #acceptsNames} is true. */
  List<String> operandNames();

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
