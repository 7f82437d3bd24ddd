package dev.countout.cli.output;

import java.math.BigInteger;
import java.util.List;

/**
 * What is printed for a seat: its number, from 1 or from 0, or its name.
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
    return areNames() ? names.get(seat - 1) : Integer.toString(seat - 1 + first);
  }

  BigInteger numberOf(BigInteger seat) {
    return first == 1 ? seat : seat.subtract(BigInteger.ONE);
  }
}
