package dev.countout.fast;

import dev.countout.core.Permutation;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.BitSet;

/**
 * Finds the smallest K that produces a given order, by solving a system of congruences. Each turn
 * gives one congruence: with m live seats, K − 1 ≡ the number of seats passed over (mod m).
 *
 * <p>The moduli are not coprime, so there may be no solution. A solution exists exactly when, for
 * each prime power q, all the congruences whose modulus is a multiple of q agree modulo q. A sieve
 * checks this in O(N log log N) time.
 *
 * <p>Merging all the congruences (by the Chinese remainder theorem) would build a number of about
 * 1.44 N bits. But after a few dozen congruences, the combined modulus is already too large for a
 * long. At that point at most one K that fits in a long remains, and that K is checked against the
 * other turns.
 */
final class Congruences {
  private final int size;

  /** The largest modulus: the number of live seats at the first turn that uses K. */
  private final int largest;

  /** Cell m holds the required value of (K − 1) mod m, for m from 1 to {@code largest}. */
  private final int[] residues;

  Congruences(Permutation order, int start, boolean firstOut) {
    size = order.size();
    largest = firstOut ? size - 1 : size;
    residues = new int[size + 1];
    FenwickTree seats = new FenwickTree(size);
    int cursor = start - 1;
    for (int live = size; live > 0; live--) {
      int index = order.get(turnWith(live)) - 1;
      int rank = seats.rankOf(index);
      seats.remove(index);
      residues[live] = Math.floorMod(rank - cursor, live);
      cursor = rank;
    }
  }

  StepResult solve() {
    int conflict = largestConflict();
    if (conflict > 0) {
      return new StepResult.Impossible(turnWith(conflict));
    }
    BigInteger k = mergeFirstTurns().add(BigInteger.ONE);
    return k.bitLength() < Long.SIZE && fitsEveryTurn(k.longValue())
        ? new StepResult.Found(k.longValue())
        : new StepResult.TooLarge();
  }

  private int turnWith(int live) {
    return size - live + 1;
  }

  /**
   * Returns the largest modulus whose congruence contradicts that of a larger modulus, or 0 if
   * there is no contradiction.
   */
  private int largestConflict() {
    int conflict = 0;
    BitSet composite = new BitSet();
    // A prime power above this value divides only one modulus, so it cannot cause a conflict.
    int half = largest / 2;
    for (int prime = 2; prime <= half; prime = composite.nextClearBit(prime + 1)) {
      for (long multiple = (long) prime * prime; multiple <= half; multiple += prime) {
        composite.set((int) multiple);
      }
      for (long power = prime; power <= half; power *= prime) {
        conflict = Math.max(conflict, largestConflictModulo((int) power));
      }
    }
    return conflict;
  }

  private int largestConflictModulo(int divisor) {
    int modulus = largest - largest % divisor;
    int agreed = residues[modulus] % divisor;
    while (modulus > 0 && residues[modulus] % divisor == agreed) {
      modulus -= divisor;
    }
    return modulus;
  }

  /**
   * Returns the smallest K − 1 that satisfies the congruences of the first turns. It merges turns
   * until the combined modulus is too large for a long, or until no turns remain.
   */
  private BigInteger mergeFirstTurns() {
    BigInteger least = BigInteger.ZERO;
    BigInteger period = BigInteger.ONE;
    for (int live = largest; live > 1 && period.bitLength() < Long.SIZE; live--) {
      BigInteger common = period.gcd(BigInteger.valueOf(live));
      BigInteger newFactor = BigInteger.valueOf(live).divide(common);
      BigInteger shortfall = BigInteger.valueOf(residues[live]).subtract(least).divide(common);
      BigInteger periods =
          shortfall.multiply(period.divide(common).modInverse(newFactor)).mod(newFactor);
      least = least.add(periods.multiply(period));
      period = period.multiply(newFactor);
    }
    return least;
  }

  private boolean fitsEveryTurn(long k) {
    for (int live = largest; live > 1; live--) {
      if ((k - 1) % live != residues[live]) {
        return false;
      }
    }
    return true;
  }
}
