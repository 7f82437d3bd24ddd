package dev.countout.queries.output;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.List;

/**
 * Decides what is printed for a seat: its number, counted from 1 or from 0, or its name. This is
 * the only class that converts seat numbers for {@code --zero-based}.
 *
 * @param first the number that the user gives to the first seat, 0 or 1
 * @param names the name of each seat, or an empty list if the seats have no names
 */
public record Labels(int first, List<String> names) {
  /** Labels that print each number unchanged, as needed for turns and cards. */
  public static final Labels NUMBERS = new Labels(1, List.of());

  public boolean areNames() {
    return !names.isEmpty();
  }

  /** Returns the label of a seat that is counted from 1. */
  public String of(int seat) {
    return areNames() ? names.get(seat - 1) : Long.toString(toNumber(seat));
  }

  /** Converts a seat, counted from 1, to the number that the user sees. */
  public long toNumber(long seat) {
    return seat - 1 + first;
  }

  public BigInteger toNumber(BigInteger seat) {
    return first == 1 ? seat : seat.subtract(BigInteger.ONE);
  }

  /** Converts a number that the user wrote to a seat, counted from 1. */
  public long toSeat(long number) {
    return number + 1 - first;
  }

  public BigInteger toSeat(BigInteger number) {
    return first == 1 ? number : number.add(BigInteger.ONE);
  }

  /**
   * Returns a name in Unicode normal form NFKC, so that names compare as equal even if their
   * accents are encoded differently.
   */
  public static String normal(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC);
  }
}
