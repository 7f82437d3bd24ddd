package dev.countout.fast;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;

/**
 * Follows one seat through a plain game (clockwise from seat 1, with a constant K). It skips a
 * whole lap of the circle at a time, and uses constant memory.
 *
 * <p>A seat's <i>offset</i> is the number of live seats between the cursor and that seat. A turn
 * with m live seats changes an offset p to (p − K) mod m. Until the offset wraps around, each turn
 * just subtracts K, so one division can skip all of those turns.
 *
 * <p>Laps are computed with {@code BigInteger} only while the number of live seats is too large for
 * a long. The code for longs cannot overflow, because none of its sums or products exceeds the size
 * of the circle.
 */
final class Jumps {
  private static final BigInteger LONG_MAX = BigInteger.valueOf(Long.MAX_VALUE);

  private Jumps() {}

  /**
   * Returns the index (from 0) of the seat that is removed at {@code turn}. It starts at that turn,
   * and undoes turns until the circle is full again.
   */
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
   * Undoes turns until the circle has grown from {@code from} seats to {@code size} seats. Returns
   * the final offset of the seat that had offset {@code start} in the smaller circle.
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

  /**
   * Does the same as {@link #grow(long, long, long, long)}, a lap at a time. Requires 2 ≤ K ≤ from.
   */
  private static long growByLaps(long start, long from, long size, long k) {
    long passedOver = k - 1;
    long reciprocal = reciprocal(passedOver);
    long live = from;
    // The number of live seats between the followed seat and the end of the lap.
    long behind = live - start - 1;
    while (true) {
      long turns = divide(behind, passedOver, reciprocal);
      if (turns >= size - live) {
        return live - behind - 1 + (size - live) * k;
      }
      live += turns + 1;
      behind = (behind - passedOver + live) - turns * passedOver;
    }
  }

  /**
   * Returns a close lower bound on 2^64 / divisor, for {@link #divide}. For a divisor of 1 the
   * result overflows, and must not be used.
   */
  private static long reciprocal(long divisor) {
    return Long.MAX_VALUE / divisor * 2;
  }

  /**
   * Returns value / divisor, for a value ≥ 0. It multiplies by the divisor's {@link #reciprocal},
   * which takes about a third of the time of a division.
   *
   * <p>The product is never too high, and the loop corrects it if it is too low. That happens only
   * when the value is an exact multiple of the divisor, or when value · divisor is about 2^63 or
   * more.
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
   * Returns the turn at which the seat at {@code index} is removed, by following that seat
   * forwards. If the seat is still live when only {@code minLive} seats remain, the method may stop
   * early. It then returns some turn after {@code size - minLive}.
   */
  static BigInteger turnOf(BigInteger size, long k, BigInteger index, BigInteger minLive) {
    BigInteger step = BigInteger.valueOf(k);
    BigInteger offset = index;
    BigInteger live = size;
    while (!fitsLong(live)) {
      BigInteger[] turnsAndRest = offset.divideAndRemainder(step);
      live = live.subtract(turnsAndRest[0]);
      offset = turnsAndRest[1];
      if (offset.longValue() == k - 1 || live.compareTo(minLive) <= 0) {
        return size.subtract(live).add(ONE);
      }
      if (!fitsLong(live)) {
        offset = offset.add(live).subtract(step);
        live = live.subtract(ONE);
      }
    }
    long liveAfter =
        liveAfter(offset.longValue(), live.longValue(), k, minLive.min(live).longValue());
    return size.subtract(BigInteger.valueOf(liveAfter));
  }

  /**
   * Returns how many of the {@code size} seats are still live just after the seat at offset {@code
   * start} is removed. If that number is below {@code minLive}, the method may stop early and
   * return any number below {@code minLive}.
   */
  static long liveAfter(long start, long size, long k, long minLive) {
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
      if (offset == leaving || live <= minLive) {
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
