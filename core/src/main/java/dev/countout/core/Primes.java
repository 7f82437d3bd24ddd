package dev.countout.core;

import java.util.Arrays;
import java.util.BitSet;

/** The primes, from a sieve that holds one segment of the numbers at a time. */
final class Primes extends Growing {
  /** The most odd numbers in a segment. At a byte each, they stay in the L2 cache. */
  private static final int MAX_SEGMENT = 1 << 17;

  private static final int MIN_SEGMENT = 64;

  @Override
  public double workPerStep() {
    return 8;
  }

  @Override
  Walk walk(int index, boolean forwards, int turns) {
    return new Sieve(
        index, forwards ? 1 : -1, (int) Math.min(MAX_SEGMENT, MIN_SEGMENT + roughly(turns) / 2));
  }

  @Override
  double roughly(double index) {
    return (index + 2) * Math.log(index + 3);
  }

  @Override
  public String toString() {
    return "primes";
  }

  private static final class Sieve implements Walk {
    private final int stride;

    /** Cell i stands for the i-th odd number of the segment, and is 1 if that is prime. */
    private final byte[] isPrime;

    /** The cells of the segment's primes, in order. The cell of the number 1 stands for 2. */
    private final int[] cells;

    /** The odd primes whose squares can lie in the segments sieved so far. */
    private int[] divisors = {};

    private int divisorsBelow;
    private long segment;
    private int count;
    private int at;

    Sieve(int index, int stride, int length) {
      this.stride = stride;
      isPrime = new byte[length];
      cells = new int[length + 1];
      sieve();
      at = index;
    }

    @Override
    public long next(int live) {
      while (at >= count) {
        at -= count;
        segment++;
        sieve();
      }
      while (at < 0) {
        segment--;
        sieve();
        at += count;
      }
      long odd = 2 * (segment * isPrime.length + cells[at]) + 1;
      at += stride;
      return Math.max(odd, 2);
    }

    private void sieve() {
      long firstCell = segment * isPrime.length;
      long end = 2 * (firstCell + isPrime.length);
      if ((long) divisorsBelow * divisorsBelow < end) {
        findDivisors(2 * (int) Math.sqrt((double) end));
      }
      Arrays.fill(isPrime, (byte) 1);
      for (int prime : divisors) {
        long square = (long) prime * prime / 2 - firstCell;
        if (square >= isPrime.length) {
          break;
        }
        int from = square >= 0 ? (int) square : Math.floorMod(square, prime);
        for (int cell = from; cell < isPrime.length; cell += prime) {
          isPrime[cell] = 0;
        }
      }
      int found = 0;
      for (int cell = 0; cell < isPrime.length; cell++) {
        cells[found] = cell;
        found += isPrime[cell];
      }
      count = found;
    }

    private void findDivisors(int below) {
      BitSet composite = new BitSet(below);
      GrowingInts found = new GrowingInts(below);
      for (int odd = 3; odd < below; odd += 2) {
        if (!composite.get(odd)) {
          found.add(odd);
          for (int multiple = 3 * odd; multiple < below; multiple += 2 * odd) {
            composite.set(multiple);
          }
        }
      }
      divisors = found.toArray();
      divisorsBelow = below;
    }
  }
}
