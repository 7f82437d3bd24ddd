package dev.countout.queries;

import dev.countout.queries.io.BadInput;
import dev.countout.queries.output.Labels;
import dev.countout.queries.text.Range;
import dev.countout.queries.text.Token;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The seats of one game. It turns the number that a user writes into a seat counted from 1.
 *
 * @param size N, the number of seats
 * @param labels the numbers or names of the seats
 */
public record Seating(BigInteger size, Labels labels) {
  /** The maximum number of seats that one option may list, after its ranges are expanded. */
  private static final int MAX_LISTED = 1_000_000;

  public Seating {
    int names = labels.names().size();
    if (labels.areNames() && !size.equals(BigInteger.valueOf(names))) {
      throw new BadInput("N is " + size + ", but --names has " + names + " names");
    }
  }

  public static Seating of(BigInteger size, QueryValues values) {
    return new Seating(size, values.labels());
  }

  /** Converts a seat number that the user wrote to a seat counted from 1. */
  public BigInteger seat(Token number) {
    BigInteger lowest = labels.toNumber(BigInteger.ONE);
    return labels.toSeat(number.within("a seat", lowest, labels.toNumber(size)));
  }

  /**
   * Returns the seats of some ranges, such as those of {@code --save 2,5..8}. No seat may be listed
   * twice.
   */
  public static List<BigInteger> expand(List<Range> ranges) {
    Set<BigInteger> seats = new LinkedHashSet<>();
    for (Range range : ranges) {
      if (range.length() + seats.size() > MAX_LISTED) {
        throw range.unexpected("at most " + MAX_LISTED + " seats in all");
      }
      for (BigInteger seat = range.first();
          seat.compareTo(range.last()) <= 0;
          seat = seat.add(BigInteger.ONE)) {
        if (!seats.add(seat)) {
          throw range.unexpected("a seat that is not listed already");
        }
      }
    }
    return List.copyOf(seats);
  }
}
