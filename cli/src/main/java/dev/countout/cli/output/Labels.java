package dev.countout.cli.output;

import java.math.BigInteger;
import java.util.List;

/**
 * What is printed for a seat: its number, from 1 or from 0, or its name. Nothing else knows of
 * {@code --zero-based}.
 *
 * @param first the number of the lowest seat
 * @param names the name of each seat, or none
 */
public record Labels(int first, List<String> names) {
  /** The labels of turns, cards and anything else that is printed as it is. */
  public static final Labels NUMBERS = new Labels(1, List.of());

  public boolean areNames() {
    return !names.isEmpty();
  }

  /** Returns the label of a seat that is counted from 1. */
  public String of(int seat) {
    return areNames() ? names.get(seat - 1) : Long.toString(toNumber(seat));
  }

  /** Returns the number that the user gives to a seat that is counted from 1. */
  public long toNumber(long seat) {
    return seat - 1 + first;
  }

  public BigInteger toNumber(BigInteger seat) {
    return first == 1 ? seat : seat.subtract(BigInteger.ONE);
  }

  /** Returns the seat, counted from 1, to which the user gives a number. */
  public long toSeat(long number) {
    return number + 1 - first;
  }

  public BigInteger toSeat(BigInteger number) {
    return first == 1 ? number : number.add(BigInteger.ONE);
  }
}
