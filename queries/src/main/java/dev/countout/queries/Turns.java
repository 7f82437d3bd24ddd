package dev.countout.queries;

import java.math.BigInteger;

/**
 * A range of consecutive turns. It is empty if {@code last} is less than {@code first}.
 *
 * @param first the first turn, counted from 1
 * @param last the last turn
 */
public record Turns(BigInteger first, BigInteger last) {
  public static Turns all(BigInteger size) {
    return new Turns(BigInteger.ONE, size);
  }

  public BigInteger count() {
    return last.subtract(first).add(BigInteger.ONE);
  }

  public boolean isEmpty() {
    return last.compareTo(first) < 0;
  }
}
