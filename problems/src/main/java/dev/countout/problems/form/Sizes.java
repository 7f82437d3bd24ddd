package dev.countout.problems.form;

import dev.countout.queries.io.BadInput;
import java.util.List;
import java.util.Optional;

/**
 * The sizes that a legal case can have. A size is legal if it meets its own conditions, and every
 * other field still has at least one allowed value. With {@code 1 <= k < n}, for example, the size
 * 1 is not legal.
 */
public final class Sizes {
  /**
   * The number of consecutive sizes that a search tries one by one before it takes larger steps.
   */
  private static final int LINEAR_SEARCH_STEPS = 200;

  private final Field size;
  private final List<Field> fields;
  private final Conditions limits;
  private final long min;
  private final long max;

  /** Finds the legal sizes up to {@code cap}. Throws an error if there are none. */
  public Sizes(Field size, List<Field> fields, Conditions limits, long cap) {
    this.size = size;
    this.fields = fields;
    this.limits = limits;
    ValueSet range = limits.allowed(size).and(ValueSet.between(-Long.MAX_VALUE, cap));
    if (range.isEmpty()) {
      throw noValueFor(size);
    }
    long legal = anyLegal(range);
    min = legalNear(range.min(), legal);
    max = legalNear(range.max(), legal);
  }

  public long min() {
    return min;
  }

  /** Returns the largest size within the problem's limits. */
  public long max() {
    return max;
  }

  /**
   * Returns the wanted size if it is legal. Otherwise returns a legal size near it, which is
   * smaller if possible. The problem's upper limit on the size is ignored, since {@code --max-size}
   * may replace that limit.
   */
  public long atMost(long wanted) {
    long written = size.kind() == Field.Kind.XYEZ ? Xyez.roundDown(wanted) : wanted;
    return written <= min ? min : legalNear(written, min);
  }

  /** Returns whether a size is legal, ignoring the problem's upper limit on the size. */
  public boolean isLegal(long n) {
    return fieldWithNoValue(n).isEmpty();
  }

  /** Returns a field that cannot have any value when the size is {@code n}, if there is one. */
  private Optional<Field> fieldWithNoValue(long n) {
    boolean writable = size.kind() != Field.Kind.XYEZ || Xyez.roundDown(n) == n;
    if (!writable || !limits.allowed(size, n).contains(n)) {
      return Optional.of(size);
    }
    for (Field field : fields) {
      if (limits.allowed(field, n).isEmpty()) {
        return Optional.of(field);
      }
    }
    return Optional.empty();
  }

  /**
   * Returns any legal size in the range. It tries sizes at growing distances from both ends, and
   * throws an error if none of them is legal.
   */
  private long anyLegal(ValueSet range) {
    for (long step = 0; step >= 0; step = step < LINEAR_SEARCH_STEPS ? step + 1 : step + step / 2) {
      for (long n : new long[] {range.min() + step, range.max() - step}) {
        if (range.contains(n) && isLegal(n)) {
          return n;
        }
      }
    }
    throw noValueFor(fieldWithNoValue(range.max()).orElseThrow());
  }

  /**
   * Returns a legal size near {@code wanted}. It searches from there towards {@code knownLegal}.
   */
  private long legalNear(long wanted, long knownLegal) {
    long candidate = wanted;
    for (int tried = 0; tried < LINEAR_SEARCH_STEPS; tried++) {
      if (isLegal(candidate)) {
        return candidate;
      }
      candidate += Long.compare(knownLegal, wanted);
    }
    long legal = knownLegal;
    long illegal = wanted;
    for (long middle = middle(legal, illegal);
        middle != legal && middle != illegal;
        middle = middle(legal, illegal)) {
      if (isLegal(middle)) {
        legal = middle;
      } else {
        illegal = middle;
      }
    }
    return legal;
  }

  /** Returns the mean of two numbers, rounded down, without overflow. */
  public static long middle(long a, long b) {
    return (a >> 1) + (b >> 1) + (a & b & 1);
  }

  private static BadInput noValueFor(Field field) {
    return new BadInput("no value of " + field.name() + " satisfies these conditions");
  }
}
