package dev.countout.fast;

import dev.countout.core.Permutation;
import dev.countout.core.StepResult;
import java.math.BigInteger;
import java.util.BitSet;

/**
 * What an order says about its K: with m seats live, K − 1 ≡ the seats passed over, modulo m.
 *
 * <p>The moduli are not coprime. A solution exists exactly when, for each prime power q, all the
 * moduli that q divides agree modulo q, and a sieve checks that in O(N log log N). Merging every
 * congruence would then build a number of about 1.44 N bits, but a few dozen take the modulus past
 * any long. At most one K in range is left by then, and the other turns confirm it or not.
 */
final class Congruences {
  private final int size;

  /** The seats live at the first turn that uses K. */
  private final int largest;

  /** Cell m is K − 1 modulo m, for m from 1 to {@code largest}. */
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
    BigInteger k = mergeWithinLong().add(BigInteger.ONE);
    return k.bitLength() < Long.SIZE && fitsEveryTurn(k.longValue())
        ? new StepResult.Found(k.longValue())
        : new StepResult.TooLarge();
  }

  private int turnWith(int live) {
    return size - live + 1;
  }

  /** Returns the largest modulus that contradicts a larger one, or 0. */
  private int largestConflict() {
    int conflict = 0;
    BitSet composite = new BitSet();
    int half = largest / 2; // A prime power above this divides only one modulus.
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

  /** Returns the least K − 1 that fits the first turns, taking as many as it needs to be unique. */
  private BigInteger mergeWithinLong() {
    BigInteger least = BigInteger.ZERO;
    BigInteger period = BigInteger.ONE;
    for (int live = largest; live > 1 && period.bitLength() < Long.SIZE; live--) {
      BigInteger common = period.gcd(BigInteger.valueOf(live));
      BigInteger fresh = BigInteger.valueOf(live).divide(common);
      BigInteger shortfall = BigInteger.valueOf(residues[live]).subtract(least).divide(common);
      BigInteger periods = shortfall.multiply(period.divide(common).modInverse(fresh)).mod(fresh);
      least = least.add(periods.multiply(period));
      period = period.multiply(fresh);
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
