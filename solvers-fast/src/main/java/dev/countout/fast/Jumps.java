package dev.countout.fast;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;

/**
 * Follows one seat through a plain game, a lap at a time, in constant space.
 *
 * <p>A seat's <i>offset</i> is its distance from the cursor. A turn with m seats live takes an
 * offset p to (p − K) mod m, so until it wraps round the offset only moves by K, and one division
 * skips all those turns. Laps run on big integers while the circle is too large for a long, and no
 * sum or product on longs exceeds the size of the circle.
 */
final class Jumps {
  private static final BigInteger LONG_MAX = BigInteger.valueOf(Long.MAX_VALUE);

  private Jumps() {}

  /** Returns the index of the seat that leaves at {@code turn}, by playing backwards from there. */
  static long indexAt(long size, long k, long turn) {
    long live = size - turn + 1;
    return k == 1 ? turn - 1 : grow((k - 1) % live, live, size, k);
  }

  static BigInteger indexAt(BigInteger size, long k, BigInteger turn) {
    if (fitsLong(size)) {
      return BigInteger.valueOf(indexAt(size.longValue(), k, turn.longValue()));
    }
    if (k == 1) {
      return turn.subtract(ONE);
    }
    BigInteger live = size.subtract(turn).add(ONE);
    long offset =
        fitsLong(live) ? indexAt(Long.MAX_VALUE, k, Long.MAX_VALUE - live.longValue() + 1) : k - 1;
    return grow(BigInteger.valueOf(offset), live.max(LONG_MAX), size, BigInteger.valueOf(k));
  }

  /**
   * Undoes turns until the circle has grown from {@code from} seats to {@code size}, and returns
   * the offset then of the seat whose offset was {@code start}.
   */
  private static long grow(long start, long from, long size, long k) {
    long offset = start;
    long live = from;
    while (live < Math.min(size, k)) {
      live++;
      offset += k % live - live;
      offset += offset >> 63 & live;
    }
    return live < size ? growByLaps(offset, live, size, k) : offset;
  }

  /** Does {@link #grow(long, long, long, long)} for 2 ≤ K ≤ from. */
  private static long growByLaps(long start, long from, long size, long k) {
    long passedOver = k - 1;
    long reciprocal = reciprocal(passedOver);
    long live = from;
    long behind = live - start - 1; // The seats between this one and the end of the lap.
    while (true) {
      long turns = divide(behind, passedOver, reciprocal);
      if (turns >= size - live) {
        return live - behind - 1 + (size - live) * k;
      }
      live += turns + 1;
      behind = (behind - passedOver + live) - turns * passedOver;
    }
  }

  /** Returns about 2^64 / divisor, and never more. It is of no use for a divisor of 1. */
  private static long reciprocal(long divisor) {
    return Long.MAX_VALUE / divisor * 2;
  }

  /**
   * Returns value / divisor for a value ≥ 0. A multiplication takes a third as long as a division,
   * and falls short only when the value is near 2^63, so its correction is a well-predicted branch.
   */
  private static long divide(long value, long divisor, long reciprocal) {
    long quotient = divisor == 1 ? value : Math.multiplyHigh(value, reciprocal);
    while (value - quotient * divisor >= divisor) {
      quotient++;
    }
    return quotient;
  }

  private static BigInteger grow(BigInteger start, BigInteger from, BigInteger size, BigInteger k) {
    BigInteger passedOver = k.subtract(ONE);
    BigInteger offset = start;
    BigInteger live = from;
    while (true) {
      BigInteger turns = live.subtract(offset).subtract(ONE).divide(passedOver).add(ONE);
      BigInteger turnsLeft = size.subtract(live);
      if (turns.compareTo(turnsLeft) > 0) {
        return offset.add(turnsLeft.multiply(k));
      }
      live = live.add(turns);
      offset = offset.add(turns.multiply(k)).subtract(live);
    }
  }

  /**
   * Returns the turn at which the seat of {@code index} leaves, by playing forwards. Once only
   * {@code fewest} seats are live it gives up, and returns a later turn.
   */
  static BigInteger turnOf(BigInteger size, long k, BigInteger index, BigInteger fewest) {
    BigInteger step = BigInteger.valueOf(k);
    BigInteger offset = index;
    BigInteger live = size;
    while (!fitsLong(live)) {
      BigInteger[] turnsAndRest = offset.divideAndRemainder(step);
      live = live.subtract(turnsAndRest[0]);
      offset = turnsAndRest[1];
      if (offset.longValue() == k - 1 || live.compareTo(fewest) <= 0) {
        return size.subtract(live).add(ONE);
      }
      if (!fitsLong(live)) {
        offset = offset.add(live).subtract(step);
        live = live.subtract(ONE);
      }
    }
    long liveAfter =
        liveAfter(offset.longValue(), live.longValue(), k, fewest.min(live).longValue());
    return size.subtract(BigInteger.valueOf(liveAfter));
  }

  /**
   * Returns how many of {@code size} seats outlast the one at offset {@code start}, or if that is
   * below {@code fewest}, any number that is too.
   */
  static long liveAfter(long start, long size, long k, long fewest) {
    long offset = start;
    long live = size;
    long reciprocal = reciprocal(k);
    while (true) {
      if (offset >= k) {
        long turns = divide(offset, k, reciprocal);
        live -= turns;
        offset -= turns * k;
      }
      long leaving = k <= live ? k - 1 : (k - 1) % live;
      if (offset == leaving || live <= fewest) {
        return live - 1;
      }
      offset -= leaving + 1;
      offset += offset >> 63 & live;
      live--;
    }
  }

  static boolean fitsLong(BigInteger value) {
    return value.bitLength() < Long.SIZE;
  }
}
